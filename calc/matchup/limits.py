"""The largest warband that a matchup takes."""

MAX_WARRIORS = 60
# Each is a row or a column. More would not fit on one side of paper.
MAX_UNLIKE = 24
