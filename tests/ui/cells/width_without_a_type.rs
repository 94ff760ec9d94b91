use decimal_golden::golden_subject;

struct Adapter<T>(T);

#[golden_subject(mode = Floor, overflow = Panic, limits = exact, cells = band_edges(18 => f32, 38))]
impl<T> Adapter<T> {
    fn sqrt(x: f64) -> f64 {
        x.sqrt()
    }
}

fn main() {}
