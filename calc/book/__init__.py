"""The rules as a text to read, at build time and in the browser alike."""
