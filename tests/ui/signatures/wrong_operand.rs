use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    fn powf(x: f64, y: i32) -> f64 {
        x.powi(y)
    }
}

fn main() {}
