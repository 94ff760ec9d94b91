//! The macros of `decimal-golden`. Depend on that crate, which re-exports them.

mod vectors;

/// Tests a function on every series vector in a folder and below it.
///
/// `#[golden_vectors("tests/vectors", indicator = "sma", tolerance = 1e-9)]` goes on a function
/// that takes a `&GoldenVector` and returns a `SeriesOutput`. It adds the test
/// `<function>_matches_vectors`, which lists the folder each time it runs.
///
/// | Option | Meaning |
/// |---|---|
/// | the folder | Relative to the package's `Cargo.toml` |
/// | `indicator = ".."` | Only the vectors with this `metadata.indicator` |
/// | `tolerance = ..` | An absolute `f64` or a `Tolerance`; 1e-6 by default |
/// | `crate = path` | Where `decimal_golden` is, if it was renamed |
///
/// `#[ignore]` and `#[should_panic]` below the attribute go to the test.
#[proc_macro_attribute]
pub fn golden_vectors(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    vectors::expand(options.into(), item.into()).into()
}
