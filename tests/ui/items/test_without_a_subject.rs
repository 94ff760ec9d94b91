use decimal_golden::golden_test;

struct Adapter;

#[golden_test(sqrt)]
#[golden_test(ln)]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
