use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = fixed(width = 3, scale = 2, min = -1, max = 1))]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
