use decimal_golden::golden_subject;

struct D18<const SCALE: u32>;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact, cells = band_edges(18, 38))]
impl<const SCALE: u32> D18<SCALE> {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
