use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, limits = exact)]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
