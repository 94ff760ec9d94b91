//! Grades a number library against answers proven to 1233 digits.
