"""Finds inputs whose results lie very close to a rounding boundary."""
