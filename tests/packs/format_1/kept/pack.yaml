# A pack of format 1, as clubs have them. Never edit it: every release must read it as it is.
format: 1
id: kept
title: Kept rules
summary: One of each field of the first pack format.
credit: {author: The Wyrdlight project, work: Kept rules, version: 1.0, note: Written for a test.}
requires: [into-the-dark]
defaults:
  rules: [psychology, kept]
  rulings: {thick-smoke: everyone}
site: {name: The kept club, logo: logo.svg, url: "https://club.example/rules/"}
