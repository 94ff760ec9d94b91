use decimal_golden::{GoldenSubject, golden_subject, golden_test};

struct Adapter;

#[golden_test(sqrt, timeout = 0)]
#[golden_subject(mode = Flor, overflow = Panic, limits = fixed(width = 2, scale = 5), methods(hypt))]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }

    fn add(x: f64) -> f64 {
        x
    }
}

// The block and the subject still exist, so these raise nothing.
fn main() {
    Adapter::sqrt(2.0);
    decimal_golden::Subject::new(Adapter);
    <Adapter as GoldenSubject>::subjects();
}
