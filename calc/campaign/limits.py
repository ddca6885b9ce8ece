"""How far the results of a pack are followed, since a table may lead back to itself."""

MOST_TABLES = 500
DEEPEST = 20
