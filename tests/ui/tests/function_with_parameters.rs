use decimal_golden::golden_test;

#[golden_test(sqrt)]
fn subject(digits: u32) -> u32 {
    digits
}

fn main() {}
