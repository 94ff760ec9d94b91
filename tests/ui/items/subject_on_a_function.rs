use decimal_golden::golden_subject;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
fn sqrt(x: f64) -> f64 {
    x.sqrt()
}

fn main() {}
