use decimal_golden::GoldenSubject;

#[derive(GoldenSubject)]
struct Cents(i64);

fn main() {}
