use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    fn sqrt(x: f64, digits: u32) -> f64 {
        x + f64::from(digits)
    }
}

fn main() {}
