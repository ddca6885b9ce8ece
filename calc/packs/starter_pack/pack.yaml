# yaml-language-server: $schema=pack.schema.json
format: 2
id: PACK-ID
title: PACK-TITLE
summary: Our club's house rules.

# credit:
#   author: Who wrote the rules

# What your site plays until a reader chooses otherwise:
# defaults:
#   rules: [into-the-dark, psychology, PACK-ID]
#   rulings: {fog-and-light: clears}

# site:
#   name: The name of your club
#   logo: logo.png
