"""What Wick ships for the map editors, derived from its assets."""
