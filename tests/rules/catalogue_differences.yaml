# What compare_catalogue.py may find. Each line gives our figure, and then the catalogue's.
- reason: The catalogue's figure is not the one on mordheimer.net, which has the errata. We follow that.
  differences:
    - averlanders averland-halfling buys hunting-arrows is 35, not 45
    - averlanders bergjaeger buys hunting-arrows is 35, not 45
    - carnival-of-chaos brute buys flail is 10, not 15
    - hired beast-hunter T is 4, not 3
    - hired pit-fighter-warrior price is 30, not 35
    - hired warlock LD is 8, not 6
    - item barding rarity is 8, not 11
    - item horsemans-hammer price is 12, not 30
    - kislevites druzhina-captain academic-skills is true, not false
    - maxima minotaur BS is 5, not 3
    - maxima minotaur I is 6, not 5
    - maxima minotaur W is 5, not 4
    - ostlanders ostland-ogre buys double-handed-weapon is 10, not 15
    - skaven-of-clan-eshin rat-ogre-warrior A is 3, not 4
- reason: The catalogue leaves out what mordheimer.net gives.
  differences:
    - averlanders averland-marksman buys buckler is 5, not none
    - averlanders averland-marksman buys helmet is 10, not none
    - averlanders averland-marksman buys long-bow is 15, not none
    - item blowpipe rarity is 7, not none
    - item fighting-claws rarity is 7, not none
    - item warplock-pistol rarity is 11, not none
    - item weeping-blades rarity is 9, not none
- reason: A list is shared, and a note on it or on the warrior forbids the item.
  differences:
    - averlanders averland-halfling buys long-bow is 15, not none
    - beastmen-raiders beastmen-shaman buys heavy-armour is 50, not none
    - beastmen-raiders beastmen-shaman buys helmet is 10, not none
    - beastmen-raiders beastmen-shaman buys light-armour is 20, not none
    - beastmen-raiders beastmen-shaman buys shield is 5, not none
    - orc-mob orc-shaman buys helmet is 10, not none
    - orc-mob orc-shaman buys light-armour is 20, not none
    - orc-mob orc-shaman buys shield is 5, not none
- reason: The catalogue has a second copy at twice the price, for a warrior's later mutations.
  differences:
    - item blackblood price is 30, not 60
    - item cloven-hoofs price is 40, not 80
    - item daemon-soul price is 20, not 40
    - item extra-arm price is 40, not 80
    - item great-claw price is 50, not 100
    - item hideous price is 40, not 80
    - item scorpion-tail price is 40, not 80
    - item spines price is 35, not 70
    - item tentacle price is 35, not 70
- reason: The catalogue has one warband's price or rarity, which is in our list or note for that warband.
  differences:
    - item amulet-of-the-moon rarity is 12, not 11
    - item gromril-armour price is 150, not 75
    - item mad-cap-mushrooms price is 30, not 25
- reason: The catalogue starts the limit at 0, and raises it with the Tamer, Goblins or Orcs in the warband.
  differences:
    - kislevites trained-bear most is 1, not 0
    - orc-mob cave-squig most is 5, not 0
    - orc-mob goblin-warrior most is none, not 0
- reason: Our one profile joins the catalogue's four, of which the script reads the cart's.
  differences:
    - carnival-of-chaos plague-cart A is 1, not none
    - carnival-of-chaos plague-cart I is 3, not none
    - carnival-of-chaos plague-cart M is 8, not none
    - carnival-of-chaos plague-cart S is 3, not none
    - carnival-of-chaos plague-cart WS is 3, not none
- reason: The catalogue sells the pair as one entry. We have a profile for each.
  differences:
    - hired Ulli & Marquand (1a) is none, not listed
- reason: He is paid in wyrdstone, which the catalogue has no cost for.
  differences:
    - hired nicodemus price is 1 shard, not 0
- reason: He is a hero, so he has a hero's rating and none of his own.
  differences:
    - hired priest-of-morr rating is 0, not 5
- reason: The further attack is the bite, which is a rule of its own here.
  differences:
    - maxima saurus A is 4, not 4 + 1
- reason: These keep a roster's books, and are no item or warrior for hire.
  differences:
    - item Gold is none, not listed
    - item Variable Gold Cost is none, not listed
    - undead-warband Awakened Zombie is none, not listed
