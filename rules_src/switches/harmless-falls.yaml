format: 2
id: harmless-falls
title: A harmless fall ends nothing
switch: Movement and nerve
credit: {author: NEMO, work: NEMO house rules}
summary: A warrior who falls unhurt goes on with its turn.
topic: combat
rules:
  - id: getting-up
    name: Up again after a fall
    summary: A warrior who takes no wound from a [[fall|fall]] goes on with its turn.
    amends: [fall, climbing-and-leaping]
