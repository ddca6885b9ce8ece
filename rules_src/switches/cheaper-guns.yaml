format: 2
id: cheaper-guns
title: Cheaper guns that misfire
switch: Shooting
credit: {author: The Hull and NEMO events, work: Their house rules}
summary: Blackpowder weapons cost less, and the misfire table is played.
requires: [blackpowder-misfires]
topic: weapons
rules:
  - id: gun-prices
    name: Cheaper blackpowder
    summary: A blackpowder weapon costs {kept} parts in {parts} of its price, rounded up.
    text: Where the price has dice in it, roll them and work out the share by hand.
    notes: The sources do not say whether the price or the discount is rounded up. Here it is the price.
    figures: {kept: 2, parts: 3}
    amends: [blackpowder]
patches:
  - {entry: pistol, figures: {price: 10}}
  - {entry: duelling-pistol, figures: {price: 20}}
  - {entry: blunderbuss, figures: {price: 20}}
  - {entry: handgun, figures: {price: 24}}
  - {entry: long-rifle, figures: {price: 134}}
  - {entry: warplock-pistol, figures: {price: 24}}
  - {entry: double-barrelled-pistol, figures: {price: 20}}
  - {entry: double-barrelled-hunting-rifle, figures: {price: 200}}
  - {entry: chaos-dwarf-blunderbuss, figures: {price: 27}}
