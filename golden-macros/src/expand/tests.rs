//! The `#[test]` functions.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Expr, Ident};

use super::{Core, at};
use crate::names::Function;
use crate::options::{Number, Test};

/// The tests of one item.
pub(super) struct Suite<'a> {
    pub core: &'a Core,
    /// The name of the type or of the function.
    pub stem: String,
    pub subjects: TokenStream,
    /// `None` where the claims are known only at run time.
    pub claimed: Option<Vec<&'static Function>>,
}

impl Suite<'_> {
    pub fn expand(&self, tests: &[Test]) -> TokenStream {
        let (core, subjects) = (&self.core.0, &self.subjects);
        let mut tokens = TokenStream::new();
        let mut written = Vec::new();
        for test in tests {
            let kind = if test.differential.is_some() { "_differential" } else { "" };
            for (subject, assertion) in self.assertions(test) {
                written.push((kind, subject));
                let stem = match written.iter().filter(|&&name| name == (kind, subject)).count() {
                    1 => format!("{}{kind}", self.stem),
                    repeat => format!("{}{kind}_{repeat}", self.stem),
                };
                let name = Ident::new(&format!("golden_{stem}_{subject}"), Span::call_site());
                let (attributes, gate) = (&test.attributes, self.gate(test, &stem));
                tokens.extend(quote! {
                    #[::core::prelude::v1::test]
                    #(#attributes)*
                    fn #name() {
                        #gate.#assertion;
                    }
                });
            }
        }
        if !tests.is_empty() {
            // Outside a test build, this still checks the subject and counts it as used.
            tokens.extend(quote!(const _: fn() -> #core::__private::SubjectList = || #subjects;));
        }
        tokens
    }

    /// What each test is named after, and the call that ends it.
    fn assertions(&self, test: &Test) -> Vec<(&'static str, TokenStream)> {
        let mut functions: Vec<_> = test.functions.iter().map(|(function, _)| *function).collect();
        if functions.is_empty() && !test.identities {
            let Some(claimed) = &self.claimed else { return vec![("all", quote!(assert_all()))] };
            functions.clone_from(claimed);
        }
        let assertions = functions.into_iter().map(|function| {
            let variant = self.core.variant("Function", &function.variant());
            (function.name, quote!(assert(#variant)))
        });
        let identities = test.identities.then(|| ("identities", quote!(assert_identities())));
        assertions.chain(identities).collect()
    }

    fn gate(&self, test: &Test, stem: &str) -> TokenStream {
        let core = &self.core.0;
        let folder = |folder: &Expr| quote!(#core::__private::folder(::core::env!("CARGO_MANIFEST_DIR"), #folder));
        let number = |number: &Number| self.core.number(number);
        let seconds = |seconds: &Expr| quote!(::core::time::Duration::from_secs_f64((#seconds) as ::core::primitive::f64));
        let settings = [
            ("baseline", test.baseline.as_ref().map(folder)),
            ("regressions", test.regressions.as_ref().map(folder)),
            ("within_ulps", test.within_ulps.as_ref().map(number)),
            ("cases", test.cases.as_ref().map(number)),
            ("sample", test.sample.as_ref().map(number)),
            ("timeout", test.timeout.as_ref().map(seconds)),
            ("memory_limit_mib", test.memory_limit.as_ref().map(number)),
        ];
        let calls = settings.into_iter().filter_map(|(method, argument)| {
            let method = Ident::new(method, Span::call_site());
            argument.map(|argument| quote!(.#method(#argument)))
        });
        let subjects = &self.subjects;
        let gate =
            quote!(#core::__private::gate(#subjects, ::core::module_path!(), #stem) #(#calls)*);
        let Some(word) = &test.differential else { return gate };
        let private = self.core.private(word.span());
        quote_spanned!(at(word.span())=> #private::differential!(#gate))
    }
}
