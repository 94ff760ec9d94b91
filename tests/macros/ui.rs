//! Compile errors. `TRYBUILD=overwrite cargo test --test macros ui` rewrites the expected ones.

#[test]
fn each_mistake_gets_its_message() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
