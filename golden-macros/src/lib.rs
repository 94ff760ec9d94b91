//! The macros of `decimal-golden`. Depend on that crate, which re-exports them.
