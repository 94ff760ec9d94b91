//! What the subject promises: its claims and its limits.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::subject::Expansion;
use super::{at, local};
use crate::model::Claim;
use crate::options::{Bound, Choice, Exponents, Limits, Modes, Number, Terms, state};

impl Expansion<'_> {
    /// `Declared::promises` and `Declared::limits_of`.
    pub(super) fn promises(&self) -> TokenStream {
        let (core, defaults) = (&self.core.0, &self.subject.terms);
        let variant = |claim: &Claim| self.core.variant("Function", &claim.function.variant());
        let plain = self.subject.claims.iter().filter(|claim| claim.overrides.is_none());
        let mut promises = vec![self.promise(&plain.map(variant).collect::<Vec<_>>(), defaults)];
        let mut arms = Vec::new();
        for claim in &self.subject.claims {
            let Some(overrides) = &claim.overrides else { continue };
            let function = variant(claim);
            if let Some(limits) = overrides.limits.as_ref().map(|limits| self.limits(limits)) {
                arms.push(quote!(::core::option::Option::Some(#function) => #limits,));
            }
            promises.push(self.promise(&[function], &overrides.clone().or(defaults)));
        }
        let default_limits = defaults.limits.as_ref().map(|limits| self.limits(limits));
        let here = Span::call_site();
        let (state, function, text) = (state(), local("function", here), local("text", here));
        quote! {
            fn promises(#state: &Self::State) -> #core::__private::Vec<#core::Claim> {
                #core::__private::claims(&[#(#promises),*])
            }

            fn limits_of(
                #state: &Self::State,
                #function: ::core::option::Option<#core::Function>,
                #text: &::core::primitive::str,
            ) -> #core::Limits {
                match #function { #(#arms)* _ => #default_limits }
            }
        }
    }

    fn promise(&self, functions: &[TokenStream], terms: &Terms) -> TokenStream {
        let core = &self.core.0;
        let modes = terms.modes.as_ref().map(|modes| match modes {
            Modes::All => quote!(&#core::RoundingMode::ALL),
            Modes::Computed(modes) => quote!(&(#modes)),
            Modes::Listed(modes) => {
                let modes = modes.iter().map(|mode| self.choice("RoundingMode", mode));
                quote!(&[#(#modes),*])
            }
        });
        let overflow = terms.overflow.as_ref().map(|policy| self.choice("Overflow", policy));
        let underflow = terms.underflow.as_ref().unwrap_or(&Choice::Named("Round"));
        let underflow = self.choice("Underflow", underflow);
        let format = optional(terms.limits.as_ref().and_then(|limits| self.format(limits)));
        let within_ulps = terms.within_ulps.as_ref().map_or(quote!(0), |n| self.core.number(n));
        quote! {
            #core::__private::Promise {
                functions: &[#(#functions),*],
                modes: #modes,
                overflow: #overflow,
                underflow: #underflow,
                format: #format,
                within_ulps: #within_ulps,
            }
        }
    }

    fn choice(&self, ty: &str, choice: &Choice) -> TokenStream {
        match choice {
            Choice::Named(variant) => self.core.variant(ty, variant),
            Choice::Computed(expression) => quote!(#expression),
        }
    }

    fn limits(&self, limits: &Limits) -> TokenStream {
        let (core, text) = (&self.core.0, local("text", Span::call_site()));
        if let Limits::Function(hook) = limits {
            return self.hook(hook, &quote!(#text));
        }
        let format = self.format(limits);
        quote!(#core::Format::limits(&#format, #text))
    }

    fn format(&self, limits: &Limits) -> Option<TokenStream> {
        let core = &self.core.0;
        let number = |number: &Number| self.core.number(number);
        let variant = match limits {
            Limits::Fixed { width, scale } => {
                let (width, scale) = (number(width), number(scale));
                quote!(Fixed { width: #width, scale: #scale })
            }
            Limits::Bounded { scale, min, max } => {
                let (scale, min, max) = (number(scale), self.bound(min), self.bound(max));
                quote!(Bounded { scale: #scale, min: #min, max: #max })
            }
            Limits::Significant { digits, exponents } => {
                let unbounded = quote!(::core::default::Default::default());
                let (digits, exponents) = (number(digits), self.exponents(exponents, &unbounded));
                quote!(Significant { digits: #digits, exponents: #exponents })
            }
            Limits::Coefficient { bits, min_scale, max_scale } => {
                let (bits, max) = (number(bits), number(max_scale));
                let min = min_scale.as_ref().map_or(quote!(0), number);
                quote!(Coefficient { bits: #bits, min_scale: #min, max_scale: #max })
            }
            Limits::Binary { bits, exponents } => {
                let bits = number(bits);
                let exponents =
                    self.exponents(exponents, &quote!(#core::Exponents::of_binary(#bits)));
                quote!(Binary { bits: #bits, exponents: #exponents })
            }
            Limits::Exact => quote!(Exact),
            Limits::Function(_) => return None,
        };
        Some(quote!(#core::Format::#variant))
    }

    fn exponents(&self, exponents: &Exponents, defaults: &TokenStream) -> TokenStream {
        let core = &self.core.0;
        let limit = |limit: &Option<Number>| optional(limit.as_ref().map(|n| self.core.number(n)));
        let (min, max) = (limit(&exponents.min), limit(&exponents.max));
        let subnormals = optional(exponents.subnormals.as_ref().map(|flag| quote!(#flag)));
        quote!(#core::__private::exponents(#defaults, #min, #max, #subnormals))
    }

    fn bound(&self, bound: &Bound) -> TokenStream {
        let (core, state) = (&self.core.0, state());
        match bound {
            Bound::Text(text) => quote!(#core::__private::print(&#text)),
            Bound::Computed(value) => {
                let private = self.core.private(value.span());
                quote_spanned!(at(value.span())=> #private::bound::<Self, _, _>(#state, #value))
            }
        }
    }
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}
