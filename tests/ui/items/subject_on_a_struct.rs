use decimal_golden::{golden_subject, golden_test};

#[golden_test(sqrt)]
#[golden_subject(mode = Floor, overflow = Panic, limits = exact)]
struct Adapter;

fn main() {
    let _ = Adapter;
}
