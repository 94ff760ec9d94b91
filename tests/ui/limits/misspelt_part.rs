use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = coefficient(bits = 96, max_scal = 28))]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
