//! The second pass: writes out the user's item, the declarations and the tests.

mod call;
mod subject;
mod terms;
mod tests;

use proc_macro2::{Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, ItemFn, ItemImpl, Path, ReturnType};

use self::subject::Expansion;
use self::tests::Suite;
use crate::conditions::Conditions;
use crate::gather::{PENDING_TEST, take};
use crate::model::Subject;
use crate::options::{self, Number, Reader, Test};

pub fn declare(tokens: TokenStream, mut block: ItemImpl) -> TokenStream {
    let conditions = Conditions::answers(&mut block.attrs);
    let mut reader = Reader { conditions, ..Reader::default() };
    let core = Core(options::crate_path(tokens.clone()));
    let tests = take(&mut block.attrs, PENDING_TEST);
    let subject = Subject::new(tokens, &mut block, &mut reader);
    let claims_are_known = !reader.lost;
    let tests: Vec<_> = tests.into_iter().map(|tokens| reader.test(tokens)).collect();
    if claims_are_known {
        check_tests(&tests, &subject, &block, &mut reader);
    }

    let expansion = Expansion { core: &core, block: &block, subject: &subject };
    let errors = reader.errors;
    if errors.count() > 0 {
        let fallback = expansion.fallback();
        return quote!(#errors #block #fallback);
    }
    let declarations = expansion.declarations();
    let suite = expansion.subjects().map(|subjects| Suite {
        core: &core,
        stem: expansion.stem(),
        subjects,
        claimed: Some(subject.claims.iter().map(|claim| claim.function).collect()),
    });
    let tests = suite.map(|suite| suite.expand(&tests));
    quote!(#block #declarations #tests)
}

fn check_tests(tests: &[Test], subject: &Subject, block: &ItemImpl, reader: &mut Reader) {
    for (function, written) in tests.iter().flat_map(|test| &test.functions) {
        let name = function.name;
        if written == name && !subject.claims.iter().any(|claim| claim.function == *function) {
            let claimed: Vec<_> = subject.claims.iter().map(|claim| claim.function.name).collect();
            let advice = match function.reply {
                Some(_) => format!("add `operations({name})`"),
                None => format!("write `fn {name}` or add `methods({name})`"),
            };
            let message =
                format!("`{name}` is not claimed (only {}); {advice}", claimed.join(", "));
            reader.errors.add(written, message);
        }
    }
    if !tests.is_empty() && !block.generics.params.is_empty() && subject.family.is_none() {
        reader.errors.add(
            &block.generics,
            "a test needs concrete types; add `cells = band_edges`, \
             or put `#[golden_test]` on a function that returns the subjects",
        );
    }
}

/// `#[golden_test]` on a function that returns subjects.
pub fn tests_of_function(mut function: ItemFn) -> TokenStream {
    let mut reader = Reader::default();
    let tests = take(&mut function.attrs, PENDING_TEST);
    let tests: Vec<_> = tests.into_iter().map(|tokens| reader.test(tokens)).collect();
    let signature = &function.sig;
    let name = &signature.ident;
    let is_plain = signature.inputs.is_empty()
        && signature.generics.params.is_empty()
        && signature.asyncness.is_none();
    let output = match &signature.output {
        ReturnType::Type(_, ty) if is_plain && reader.errors.count() == 0 => ty.span(),
        output => {
            if !is_plain || matches!(output, ReturnType::Default) {
                let example = format!("fn {name}() -> impl DecimalSubject");
                let advice = "this must take nothing and return one or several subjects";
                reader.errors.add(signature, format!("{advice}, as in `{example}`"));
            }
            let errors = reader.errors;
            return quote!(#errors #function);
        }
    };
    let renamed = tests.iter().find_map(|test| test.krate.clone());
    let core = Core(renamed.unwrap_or_else(|| options::crate_path(TokenStream::new())));
    let (private, returned) = (core.private(output), local("subjects", output));
    let subjects = quote_spanned! {at(output)=>
        { let #returned = #name(); #private::Subjects::into_subjects(#returned) }
    };
    let stem = syn::ext::IdentExt::unraw(name).to_string();
    let tests = Suite { core: &core, stem, subjects, claimed: None }.expand(&tests);
    quote!(#function #tests)
}

/// The path of `decimal_golden`.
struct Core(Path);

impl Core {
    /// The path, placed so that an error in code that starts with it points at `span`.
    fn public(&self, span: Span) -> TokenStream {
        let place = |mut token: TokenTree| {
            token.set_span(token.span().located_at(span));
            token
        };
        self.0.to_token_stream().into_iter().map(place).collect()
    }

    fn private(&self, span: Span) -> TokenStream {
        let core = self.public(span);
        quote_spanned!(at(span)=> #core::__private)
    }

    fn variant(&self, ty: &str, variant: &str) -> TokenStream {
        let core = &self.0;
        let (ty, variant) =
            (Ident::new(ty, Span::call_site()), Ident::new(variant, Span::call_site()));
        quote!(#core::#ty::#variant)
    }

    fn number(&self, number: &Number) -> TokenStream {
        let Number { option, expression, literal } = number;
        let private = self.private(expression.span());
        match literal {
            Some(literal) => Literal::i64_unsuffixed(*literal).into_token_stream(),
            None => quote_spanned!(at(expression.span())=> #private::integer(#option, #expression)),
        }
    }
}

/// Errors point at the user's token, while lints still see generated code and keep quiet.
fn at(span: Span) -> Span {
    Span::mixed_site().located_at(span)
}

/// A variable that no name of the user's can clash with.
fn local(name: &str, span: Span) -> Ident {
    Ident::new(&format!("__golden_{name}"), at(span))
}
