"""Writes the series vectors in vectors/ from TA-Lib."""
