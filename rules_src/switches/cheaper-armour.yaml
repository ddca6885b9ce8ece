format: 2
id: cheaper-armour
title: Cheaper armour
switch: Armour
credit: {author: Many clubs, work: A common house rule}
summary: Suits of armour are cheaper. Shields and helmets are not.
patches:
  - {entry: light-armour, figures: {price: 10}}
  - {entry: heavy-armour, figures: {price: 25}}
  - {entry: ithilmar-armour, figures: {price: 45}}
  - {entry: gromril-armour, figures: {price: 75}}
