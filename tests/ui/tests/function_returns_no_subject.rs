use decimal_golden::golden_test;

#[golden_test(sqrt)]
#[golden_test(ln)]
fn subject() -> f64 {
    2.0
}

fn main() {}
