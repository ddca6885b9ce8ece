"""The most that a stored warrior may hold."""

MAX_ITEMS = 100
MAX_NAME = 500
MAX_NUMBER = 999
