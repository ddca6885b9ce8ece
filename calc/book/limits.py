"""The book's limits, which the manual states."""

# A pack with more entries only lists its catalogue, apart from what its chapters name.
MOST_IN_FULL = 200
