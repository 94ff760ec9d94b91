use decimal_golden::{golden_subject, golden_test};

struct Adapter(f64);

#[golden_test(sqrt, add)]
#[golden_subject(mode = Floor, overflow = Panic, limits = exact, operators(add))]
impl Adapter {
    fn sqrt(&self, x: f64) -> f64 {
        x + self.0
    }
}

fn main() {}
