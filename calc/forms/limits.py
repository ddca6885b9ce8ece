"""The limits of a share link."""

LINK_VERSION = 1
MAX_LINK_LENGTH = 8000
