format: 2
id: faster-experience
title: Faster experience
switch: Campaign
credit: {author: Midwest Mordheim, work: Event house rules}
summary: Survivors gain more after each battle, for a campaign that fits in a day.
patches:
  - {entry: experience-step, figures: {survives: 2}}
