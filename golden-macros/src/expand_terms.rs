//! What the subject promises, as the core's `Terms`, and the hooks that its options name.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprClosure};

use crate::limits::{Format, Limits};
use crate::model::Subject;
use crate::names::MODES;
use crate::paths::{Core, name, optional};
use crate::terms::{Mapping, Modes, Terms};
use crate::tokens::{at, local, number_text, state};
use crate::value::Setting;

/// Writes the options of one subject.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub core: &'a Core,
    pub subject: &'a Subject,
}

impl Writer<'_> {
    /// The value type, written so that an error about it points at `span`.
    pub fn value(self, span: Span) -> TokenStream {
        let private = self.core.private(span);
        quote_spanned!(at(span)=> <Self as #private::Library>::Value)
    }

    /// `Library::terms`.
    pub fn all_terms(self) -> TokenStream {
        let (core, state, claim) = (self.core, state(), local("claim", Span::call_site()));
        let claims = self
            .subject
            .claims
            .iter()
            .enumerate()
            .filter(|(_, claim)| !claim.terms.keys.is_empty());
        let (indices, own): (Vec<_>, Vec<_>) =
            claims.map(|(index, claim)| (index, self.terms(&claim.terms))).unzip();
        let shared = self.terms(&self.subject.options.terms);
        quote! {
            fn terms(#state: &Self::State, #claim: ::core::option::Option<::core::primitive::usize>) -> #core::__private::Terms {
                match #claim {
                    ::core::option::Option::None => #shared,
                    #(::core::option::Option::Some(#indices) => #own,)*
                    _ => #core::__private::Terms::NONE,
                }
            }
        }
    }

    fn terms(self, terms: &Terms) -> TokenStream {
        let core = self.core;
        let modes = terms.modes.as_ref().map(|modes| {
            let modes = match modes {
                Modes::All => quote!(#core::RoundingMode::ALL),
                Modes::Computed(modes) => quote!((#modes)),
                Modes::Listed(modes) => {
                    let modes = modes.iter().map(|mode| core.setting(mode));
                    quote!([#(#modes),*])
                }
            };
            quote!(#core::__private::settings::modes(&#modes))
        });
        let format = terms
            .limits
            .as_ref()
            .map(|limits| optional(limits.format().map(|format| self.format(format, true))));
        let operands = terms.operands.as_ref().map(|formats| {
            let format =
                |one: &Option<Format>| optional(one.as_ref().map(|one| self.format(one, false)));
            let formats = formats.iter().map(format);
            quote!(#core::__private::Vec::from([#(#formats),*]))
        });
        let result = terms.result.as_ref().map(|format| self.format(format, false));
        let parts =
            [("modes", modes), ("format", format), ("operands", operands), ("result", result)];
        let parts = parts.into_iter().filter_map(|(field, value)| Some((field, value?)));
        let settings =
            terms.settings.iter().map(|(field, setting)| (*field, core.setting(setting)));
        let (fields, values): (Vec<_>, Vec<_>) =
            parts.chain(settings).map(|(field, value)| (name(field), value)).unzip();
        quote! {
            #core::__private::Terms {
                #(#fields: ::core::option::Option::Some(#values),)*
                ..#core::__private::Terms::NONE
            }
        }
    }

    /// The bounds of `limits` are values of the subject's type. Those of other formats only print.
    fn format(self, format: &Format, is_limits: bool) -> TokenStream {
        let (core, shape) = (self.core, format.shape);
        let part = |part: &str| {
            Some(match (part, format.part(part)?) {
                ("min" | "max", Setting::Expression(bound)) => self.bound(bound, is_limits),
                (_, setting) => core.setting(setting),
            })
        };
        let required = shape.required.iter().map(|name| part(name));
        let others = shape.optional.iter().map(|name| optional(part(name)));
        let constructor = name(shape.constructor);
        quote!(#core::__private::formats::#constructor(#(#required,)* #(#others),*))
    }

    fn bound(self, bound: &Expr, is_limits: bool) -> TokenStream {
        let (private, state) = (self.core.private(bound.span()), state());
        if is_limits && number_text(bound).is_none() {
            return quote_spanned!(at(bound.span())=> #private::bound::<Self, _, _>(#state, #bound));
        }
        let text = self.core.setting(&Setting::Text(Box::new(bound.clone())));
        quote!(#private::Written::Text(#text))
    }

    /// `Facade::LIMITS`, if any `limits` is a function.
    pub fn limits_function(self) -> Option<TokenStream> {
        let (core, here, state) = (self.core, Span::call_site(), state());
        let (claim, text) = (local("claim", here), local("text", here));
        let call = |terms: &Terms| match &terms.limits {
            Some(Limits::Function(hook)) => Some(self.hook(hook, &[quote!(#text)])),
            _ => None,
        };
        self.subject.all_terms().find_map(call)?;
        let claims = self.subject.claims.iter().enumerate();
        let (indices, calls): (Vec<_>, Vec<_>) =
            claims.filter_map(|(index, claim)| Some((index, call(&claim.terms)?))).unzip();
        let shared = optional(call(&self.subject.options.terms));
        Some(quote! {
            const LIMITS: ::core::option::Option<#core::__private::LimitsFunction<Self::State>> =
                ::core::option::Option::Some(|#state, #claim, #text| match #claim {
                    #(::core::option::Option::Some(#indices) => ::core::option::Option::Some(#calls),)*
                    _ => #shared,
                });
        })
    }

    /// A function from our mode to the library's.
    pub fn mapping(self, mapping: Option<&Mapping>) -> TokenStream {
        let (core, mode) = (self.core, local("mode", Span::call_site()));
        let body = match mapping {
            None => return quote!(#core::__private::unmapped),
            Some(Mapping::Function(hook)) => self.hook(hook, &[quote!(#mode)]),
            Some(Mapping::Pairs(pairs)) => {
                let ours =
                    pairs.iter().map(|(name, _)| core.setting(&Setting::Variant(MODES.ty, name)));
                let theirs = pairs.iter().map(|(_, own)| own);
                quote!(match #mode { #(#ours => #theirs,)* _ => #core::__private::not_mapped(#mode) })
            }
        };
        quote!(|#mode: #core::RoundingMode| #body)
    }

    pub fn hook(self, hook: &Expr, arguments: &[TokenStream]) -> TokenStream {
        let state = self.subject.takes_state(hook).then(state).into_iter();
        match hook {
            Expr::Closure(closure) => inline(closure, arguments),
            path => quote_spanned!(at(path.span())=> #path(#(#state,)* #(#arguments),*)),
        }
    }

    /// Calls `from_text`, or else `FromStr`.
    pub fn parse(self, text: &TokenStream, span: Span) -> TokenStream {
        let (private, value) = (self.core.private(span), self.value(span));
        match &self.subject.options.from_text {
            Some(hook) => self.hook(hook, std::slice::from_ref(text)),
            None => quote_spanned!(at(span)=> #private::parse::<#value, _>(#text)),
        }
    }

    /// Calls a hook on references. A path may take clones of them.
    pub fn hook_on_references(self, hook: &Expr, references: &[TokenStream]) -> TokenStream {
        let private = self.core.private(hook.span());
        let argument = |reference: &TokenStream| match hook {
            Expr::Closure(_) => reference.clone(),
            _ => quote_spanned!(at(hook.span())=> #private::argument(#reference)),
        };
        self.hook(hook, &references.iter().map(argument).collect::<Vec<_>>())
    }
}

/// Calls a closure with its parameters bound by `let`, so that their types are known in its body.
pub fn inline(closure: &ExprClosure, arguments: &[TokenStream]) -> TokenStream {
    let ExprClosure { inputs, output, body, .. } = closure;
    let (patterns, result) = (inputs.iter(), local("result", closure.span()));
    quote!((|| #output { #(let #patterns = #arguments;)* let #result = #body; #result })())
}
