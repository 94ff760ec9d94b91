use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Adapter {
    #[golden(name = "root")]
    fn sqrt(x: f64) -> f64 {
        x
    }
}

fn main() {}
