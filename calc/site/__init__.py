"""Turns the rulebook into a static site."""
