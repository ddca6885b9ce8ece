"""The odds of the rolls after a battle. A browser fetches these only when one is asked for."""
