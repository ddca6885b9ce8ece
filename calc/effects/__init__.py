"""Turns what packs write into facts and stats, and records which rules were used."""
