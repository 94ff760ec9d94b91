"""Writes the questions in lead/ and proves the answers in golden/."""
