format: 1
id: club
title: Cellar rules
summary: What we play on Thursdays.
credit: {author: The Cellar Club}
site:
  name: The Cellar Club
  logo: logo.svg
  url: https://example.org/cellar
