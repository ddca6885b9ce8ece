"""Two warbands as grids of the calculators' answers."""
