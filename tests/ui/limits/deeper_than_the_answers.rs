use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = fixed(width = 2000, scale = 1500))]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
