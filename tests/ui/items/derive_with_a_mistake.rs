use decimal_golden::{GoldenSubject, golden_test};

#[golden_test(add)]
#[derive(GoldenSubject)]
#[golden(value = f64, mode = Floor, overflow = Panic, limits = exact, operators(ad))]
struct Adapter;

fn main() {}
