format: 2
id: the-sewers
title: The Sewers
summary: A second board under the streets, with manholes, deep channels and no light.
credit:
  author: Karl Hayden
  work: The Sewers
