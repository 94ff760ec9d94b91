use decimal_golden::golden_subject;

struct Number(f64);

#[golden_subject(mode = Floor, overflow = Panic, limits = exact,
    from_text = |text| text.parse().map(Number), to_text = |x| x.0)]
impl Number {
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }
}

fn main() {}
