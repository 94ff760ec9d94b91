//! A stand-in for the library under test.
