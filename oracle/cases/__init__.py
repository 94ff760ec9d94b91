"""Seeded generators of questions, one module for each class of case."""
