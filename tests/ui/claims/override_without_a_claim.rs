use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }

    #[golden(mode = Trunc)]
    fn to_f64(x: f64) -> f64 {
        x
    }
}

fn main() {}
