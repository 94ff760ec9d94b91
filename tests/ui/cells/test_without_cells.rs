use decimal_golden::{golden_subject, golden_test};

struct Fixed<const WIDTH: u32, const SCALE: u32>;

#[golden_test(sqrt)]
#[golden_subject(mode = Floor, overflow = Panic, limits = fixed(width = WIDTH, scale = SCALE))]
impl<const WIDTH: u32, const SCALE: u32> Fixed<WIDTH, SCALE> {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
