use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
impl Default for Adapter {
    fn default() -> Self {
        Self
    }
}

fn main() {}
