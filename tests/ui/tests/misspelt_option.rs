use decimal_golden::{golden_subject, golden_test};

struct Adapter;

#[golden_test(sqrt, baselines = "known")]
#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
