//! Owns the benchmark that times `decimal-golden` beside the reference harness.
