use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    fn sqrt(x: f64) -> (f64, bool) {
        (x.sqrt(), true)
    }
}

fn main() {}
