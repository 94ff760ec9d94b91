use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = fixed(scale = 2, min = 0, max = i64::MAX))]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
