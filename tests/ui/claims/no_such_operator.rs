use decimal_golden::golden_subject;

struct Adapter;

#[golden_subject(mode = Floor, overflow = Panic, limits = exact, value = bool, operators(add))]
impl Adapter {}

fn main() {}
