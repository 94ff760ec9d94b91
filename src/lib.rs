//! Owns `examples/` and `tests/`, which use `decimal-golden` as its users do.
