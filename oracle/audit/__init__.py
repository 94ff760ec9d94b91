"""A second opinion on the verdicts of the scoreboard, sharing no code or data with them."""
