"""The most that stored warriors and warbands may hold."""

MAX_ITEMS = 100
MAX_NAME = 500
MAX_ID = 10**9
MAX_NOTES = 2_000
MAX_NUMBER = 999
MAX_AMOUNT = 999_999
MAX_WARRIORS = 200
MAX_WARBANDS = 60
MAX_DOUBTS = 2_000
