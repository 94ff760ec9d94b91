use decimal_golden::golden_subject;

struct Number(f64);

#[golden_subject(mode = Floor, overflow = Panic, limits = exact, to_text = |x| x.0)]
impl Number {
    fn sqrt(&self) -> Self {
        Self(self.0.sqrt())
    }
}

fn main() {}
