"""Dice, one step, and the procedures that are made of steps."""
