//! How the harness makes a value of the subject's type, and reads one.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use crate::expand_terms::Writer;
use crate::model::Callee;
use crate::paths::{inferred, optional};
use crate::subject_options::Options;
use crate::table::Output;
use crate::tokens::{at, local, state};

/// `Library::read`, `write`, `display` and `undisplay`.
pub fn methods(writer: Writer<'_>) -> TokenStream {
    let (core, here, state) = (writer.core, Span::call_site(), state());
    let (ty, input, value) = (writer.value(here), local("input", here), local("value", here));
    let (read, write) = (read(writer), write(writer));
    let round_trip = round_trip(writer);
    let Options { from_raw, to_raw, .. } = &writer.subject.options;
    let (from_raw, to_raw) = (from_raw.is_some(), to_raw.is_some());
    quote! {
        const RAW: #core::__private::RawHooks = #core::__private::RawHooks { from_raw: #from_raw, to_raw: #to_raw };

        fn read(#state: &Self::State, #input: &#core::__private::Input<'_>) -> #ty {
            #read
        }

        fn write(#state: &Self::State, #value: &#ty) -> #core::__private::Written {
            #write
        }

        #round_trip
    }
}

fn read(writer: Writer<'_>) -> TokenStream {
    let Options { from_raw, from_text, .. } = &writer.subject.options;
    let hook = from_raw.as_ref().or(from_text.as_ref());
    let span = hook.map_or(writer.subject.value.span(), Spanned::span);
    let (private, value) = (writer.core.private(span), writer.value(span));
    let [input, result, wrapper, carrier, ty] =
        ["input", "result", "wrapper", "carrier", "type"].map(|name| local(name, span));
    let declare = quote_spanned!(at(span)=> let (#carrier, #ty) = (#private::Type::NEW, #private::Type::NEW););
    let probe = inferred(
        &quote_spanned!(at(span)=> #carrier.is(#ty.operand(#private::Type::<()>::NEW).choose());),
    );
    let accept = |call| {
        let unwrap = unwrapped(writer, &call, span);
        quote_spanned!(at(span)=> { #unwrap #wrapper.accept::<#value, _>(#input, #result) })
    };
    let read = match hook {
        Some(hook) if from_raw.is_none() => {
            return accept(writer.hook(hook, &[quote!(#input.text())]));
        }
        Some(hook) => {
            accept(writer.hook(hook, &[quote_spanned!(at(span)=> #input.read_raw(#carrier, #ty))]))
        }
        None => quote_spanned!(at(span)=> #input.read::<_, #value>(#carrier, #ty)),
    };
    quote!(#declare let #result = #read; #probe #result)
}

/// Binds `result` to what a parser gives, and `wrapper` to what that is wrapped in.
fn unwrapped(writer: Writer<'_>, call: &TokenStream, span: Span) -> TokenStream {
    let (private, value) = (writer.core.private(span), writer.value(span));
    let (result, wrapper) = (local("result", span), local("wrapper", span));
    let unwrap = writer.core.unwrap(&result, &wrapper, &quote!(#private::Type::<#value>::NEW));
    let probe = inferred(&quote!(#unwrap;));
    quote_spanned!(at(span)=> let (#result, #wrapper) = (#call, #private::Type::NEW); #probe)
}

fn write(writer: Writer<'_>) -> TokenStream {
    let Options { to_raw, to_text, .. } = &writer.subject.options;
    let span =
        to_raw.as_ref().or(to_text.as_ref()).map_or(writer.subject.value.span(), Spanned::span);
    let (private, value) = (writer.core.private(span), local("value", span));
    let written = quote_spanned!(at(span)=> (&&#private::Show(#value)).golden_written());
    match (to_raw, to_text) {
        (Some(hook), _) => {
            let raw = writer.hook_on_references(hook, &[quote!(#value)]);
            quote!({ let #value = &#raw; #written.raw() })
        }
        (None, Some(_)) => {
            let text = text(writer, span);
            quote!(#private::Written::Text(#text))
        }
        (None, None) => written,
    }
}

/// The value as `to_text` or `Display` gives it.
fn text(writer: Writer<'_>, span: Span) -> TokenStream {
    let (private, value) = (writer.core.private(span), local("value", span));
    let printable = match &writer.subject.options.to_text {
        Some(hook) => writer.hook_on_references(hook, &[quote!(#value)]),
        None => quote!(*#value),
    };
    quote_spanned!(at(span)=> #private::print(&#printable))
}

/// The round trip through text is graded with `print_places`, as far as the type is known to have text.
fn round_trip(writer: Writer<'_>) -> Option<TokenStream> {
    let (core, subject, here, state) = (writer.core, writer.subject, Span::call_site(), state());
    let Options { from_text, to_text, from_raw, to_raw, .. } = &subject.options;
    let is_standard = |name| {
        subject
            .claims
            .iter()
            .any(|c| c.function.name == name && matches!(c.callee, Callee::Standard))
    };
    subject.claims.iter().find(|claim| claim.function.output == Output::Text)?;
    (to_text.is_some() || to_raw.is_none() || is_standard("print_places")).then_some(())?;

    let (ty, value, input) = (writer.value(here), local("value", here), local("text", here));
    let text = text(writer, to_text.as_ref().map_or(subject.value.span(), Spanned::span));
    let parsed = (from_text.is_some() || from_raw.is_none() || is_standard("parse")).then(|| {
        let (span, result, wrapper) =
            (subject.value.span(), local("result", here), local("wrapper", here));
        let unwrap = unwrapped(writer, &writer.parse(&quote!(#input), span), span);
        quote!({ #unwrap #wrapper.computed(#result) })
    });
    let parsed = optional(parsed);
    Some(quote! {
        const PRINTS: ::core::primitive::bool = true;

        fn display(#state: &Self::State, #value: &#ty) -> #core::__private::String {
            #text
        }

        fn undisplay(#state: &Self::State, #input: &::core::primitive::str) -> ::core::option::Option<#core::Computed<#ty>> {
            #parsed
        }
    })
}
