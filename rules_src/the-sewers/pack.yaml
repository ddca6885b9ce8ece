format: 2
id: the-sewers
title: The Sewers
summary: A second board under the streets, with manholes, deep channels and no light.
credit:
  author: Karl Hayden
  work: The Sewers
chapters:
  - title: Laying out the sewers
    entries: [layout, terrain, main-tunnel, secondary-tunnel, tertiary-tunnel, chamber, seasons]
  - title: Moving in the sewers
    entries: [manhole, swim, sewer-disease, leaving]
  - title: Light in the sewers
    entries: [light, sewer-dweller, torch, lantern]
