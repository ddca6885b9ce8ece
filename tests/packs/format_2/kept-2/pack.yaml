# A pack of format 2, as clubs have them. Never edit it: every release must read it as it is.
format: 2
id: kept-2
title: Kept steps
summary: One of each field that the second pack format added, with what it does to the odds.
