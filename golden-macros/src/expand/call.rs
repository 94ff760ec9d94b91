//! The calls into the library: parsing, printing and each claimed function.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprClosure, Ident, Pat, Type};

use super::subject::Expansion;
use super::{at, local};
use crate::model::{Callee, Claim};
use crate::names::Input;
use crate::options::{Hook, Mapping, state};
use crate::signature::{Call, is_self, same};

impl Expansion<'_> {
    /// `Declared::read`, `write`, `compute` and `carry_out`.
    pub(super) fn calls(&self) -> TokenStream {
        let (core, state, here) = (&self.core.0, state(), Span::call_site());
        let [text, value, function, mode, map, inputs] =
            ["text", "value", "function", "mode", "map", "inputs"].map(|name| local(name, here));
        let (read, write, value_type) = (self.read(), self.write(), self.value_at(here));
        let mapping = self.mapping(self.subject.terms.mapping.as_ref());
        let (operations, functions): (Vec<_>, Vec<_>) =
            self.subject.claims.iter().partition(|claim| claim.function.reply.is_some());
        let functions = functions.into_iter().map(|claim| self.arm(claim));
        let carry_out = (!operations.is_empty()).then(|| {
            let operations = operations.into_iter().map(|claim| self.arm(claim));
            quote! {
                fn carry_out(
                    #state: &Self::State,
                    #function: #core::Operation<'_, #value_type>,
                    #mode: #core::RoundingMode,
                ) -> #core::Computed<#core::Reply<#value_type>> {
                    let #map = #mapping;
                    match #function { #(#operations)* _ => #core::__private::unclaimed() }
                }
            }
        });
        quote! {
            fn read(#state: &Self::State, #text: &::core::primitive::str) -> #core::Computed<#value_type> {
                #read
            }

            fn write(#state: &Self::State, #value: &#value_type) -> #core::__private::String {
                #write
            }

            #[inline]
            fn compute(
                #state: &Self::State,
                #function: #core::Function,
                #mode: #core::RoundingMode,
                #inputs: &[#value_type],
            ) -> #core::Computed<#value_type> {
                let #map = #mapping;
                match #function { #(#functions)* _ => #core::__private::unclaimed() }
            }

            #carry_out
        }
    }

    fn read(&self) -> TokenStream {
        let text = local("text", Span::call_site());
        let (span, call) = match &self.subject.from_text {
            Some(hook) => (hook.callee.span(), self.hook(hook, &quote!(#text))),
            None => {
                let span = self.subject.value.span();
                let (private, value) = (self.core.private(span), self.value_at(span));
                let read = quote_spanned!(at(span)=> #private::read::<#value, _>(#text));
                return self.computed(&read);
            }
        };
        self.computed(&self.outcome(&call, &self.value_at(span), span))
    }

    fn write(&self) -> TokenStream {
        let hook = self.subject.to_text.as_ref();
        let span = hook.map_or(self.subject.value.span(), |hook| hook.callee.span());
        let (private, value) = (self.core.private(span), local("value", span));
        let printable = match hook {
            None => return quote_spanned!(at(span)=> #private::print(#value)),
            Some(hook) if matches!(*hook.callee, Expr::Closure(_)) => {
                self.hook(hook, &quote!(#value))
            }
            Some(hook) => self.hook(hook, &self.argument(&quote!(#value), span)),
        };
        quote_spanned!(at(span)=> #private::print(&#printable))
    }

    pub(super) fn hook(&self, hook: &Hook, argument: &TokenStream) -> TokenStream {
        let state = hook.takes_state.then(state).into_iter();
        match &*hook.callee {
            Expr::Closure(closure) => inline(closure, [argument.clone()]),
            path => quote_spanned!(at(path.span())=> #path(#(#state,)* #argument)),
        }
    }

    /// A function from our mode to the library's.
    fn mapping(&self, mapping: Option<&Mapping>) -> TokenStream {
        let (core, mode) = (&self.core.0, local("mode", Span::call_site()));
        let body = match mapping {
            None => return quote!(#core::__private::unmapped),
            Some(Mapping::Function(hook)) => self.hook(hook, &quote!(#mode)),
            Some(Mapping::Pairs(pairs)) => {
                let ours = pairs.iter().map(|(name, _)| self.core.variant("RoundingMode", name));
                let theirs = pairs.iter().map(|(_, own)| own);
                quote!(match #mode { #(#ours => #theirs,)* _ => #core::__private::not_mapped(#mode) })
            }
        };
        quote!(|#mode: #core::RoundingMode| #body)
    }

    /// One arm of the match on the function or the operation.
    fn arm(&self, claim: &Claim) -> TokenStream {
        let (core, function, here) = (&self.core.0, claim.function, Span::call_site());
        let names = &[local("first", here), local("second", here)][..function.inputs.len()];
        let (call, span) = self.call(claim, names);
        let own_mapping = claim.overrides.as_ref().and_then(|terms| terms.mapping.as_ref());
        let own_mapping = own_mapping.map(|mapping| {
            let (map, mapping) = (local("map", here), self.mapping(Some(mapping)));
            quote!(let #map = #mapping;)
        });
        let output = match function.reply {
            Some("Text") => quote!(#core::__private::String),
            Some("Order") => quote!(::core::cmp::Ordering),
            Some("Float") => quote!(::core::primitive::f64),
            _ => self.value_at(span),
        };
        let computed = self.computed(&self.outcome(&call, &output, span));
        let Some(reply) = function.reply.map(|reply| self.core.variant("Reply", reply)) else {
            let variant = self.core.variant("Function", &function.variant());
            let (inputs, indices) = (local("inputs", here), (0..names.len()).map(syn::Index::from));
            return quote!(#variant => { #(let #names = &#inputs[#indices];)* #own_mapping #computed });
        };
        let variant = self.core.variant("Operation", &function.variant());
        quote!(#variant(#(#names),*) => { #own_mapping #core::Computed::map(#computed, #reply) })
    }

    /// The call, and where an error about its result should point.
    fn call(&self, claim: &Claim, names: &[Ident]) -> (TokenStream, Span) {
        let (span, state) = (claim.span, state());
        let private = self.core.private(span);
        let source = |(input, name): (&Input, &Ident)| match input {
            Input::Count => quote!(#private::Count(#name)),
            Input::Operand | Input::Text => quote!(#name),
        };
        let sources: Vec<_> = claim.function.inputs.iter().zip(names).map(source).collect();
        let call = match &claim.callee {
            Callee::Block(call) => return (self.block_call(call, &sources), call.output),
            Callee::Method(name) => {
                let value = self.value_at(name.span());
                let path = quote_spanned!(at(name.span())=> <#value>::#name);
                return (self.unseen_call(&path, &sources, name.span()), name.span());
            }
            Callee::Path(path) => self.unseen_call(path, &sources, path.span()),
            Callee::Closure(closure) => self.closure_call(claim, closure, names, &sources),
            Callee::Operator => {
                let operator = Ident::new(&claim.function.variant(), at(span));
                quote_spanned! {at(span)=>
                    (&&&#private::Operands(#private::operators::#operator, #(#names),*)).golden_apply()
                }
            }
            Callee::Standard if claim.function.name == "parse" => {
                quote!(<Self as #private::Declared>::read(#state, #(#names)*))
            }
            Callee::Standard => {
                let (standard, value) =
                    (Ident::new(claim.function.name, at(span)), self.value_at(span));
                quote_spanned!(at(span)=> #private::#standard::<#value>(#(#names),*))
            }
        };
        (call, span)
    }

    fn block_call(&self, call: &Call, sources: &[TokenStream]) -> TokenStream {
        let (value, self_type) = (&self.subject.value, &self.block.self_ty);
        let is_value =
            |ty: &Type| same(ty, value) || is_self(ty, self_type) && is_self(value, self_type);
        let arguments =
            call.parameters.iter().enumerate().map(|(index, ty)| match sources.get(index) {
                // All these errors fall on one token, so a missing `Clone` is reported once.
                Some(source) if is_value(ty) && index < call.operands => {
                    let (private, value) =
                        (self.core.private(value.span()), self.value_at(value.span()));
                    quote!(#private::by_value::<#value>(#source))
                }
                Some(source) => self.argument(source, ty.span()),
                None => self.mode_argument(ty.span()),
            });
        let (name, state) = (&call.name, call.takes_state.then(state).into_iter());
        quote!(Self::#name(#(#state,)* #(#arguments),*))
    }

    /// Traits work out the signature, which the macro cannot see.
    fn unseen_call(
        &self,
        path: &impl ToTokens,
        sources: &[TokenStream],
        span: Span,
    ) -> TokenStream {
        let private = self.core.private(span);
        let (mode, map) = (local("mode", span), local("map", span));
        quote_spanned! {at(span)=>
            (&&&#private::Call(#path, (#(#sources,)*))).golden_call(#mode, &#map)
        }
    }

    /// A parameter with a type gets what it asks for. One without gets a reference to the operand,
    /// the count as a `u32`, or the mode as it is mapped.
    fn closure_call(
        &self,
        claim: &Claim,
        closure: &ExprClosure,
        names: &[Ident],
        sources: &[TokenStream],
    ) -> TokenStream {
        let is_mapped =
            claim.overrides.iter().chain([&self.subject.terms]).any(|t| t.mapping.is_some());
        let arguments = closure.inputs.iter().enumerate().map(|(index, pattern)| {
            let span = pattern.span();
            let (mode, map) = (local("mode", span), local("map", span));
            match (matches!(pattern, Pat::Type(_)), index < names.len()) {
                (true, true) => self.argument(&sources[index], span),
                (true, false) => self.mode_argument(span),
                (false, true) => names[index].to_token_stream(),
                (false, false) if is_mapped => quote!(#map(#mode)),
                (false, false) => quote!(#mode),
            }
        });
        inline(closure, arguments)
    }

    fn argument(&self, source: &TokenStream, span: Span) -> TokenStream {
        let private = self.core.private(span);
        quote_spanned!(at(span)=> #private::argument(#source))
    }

    fn mode_argument(&self, span: Span) -> TokenStream {
        let (private, mode, map) =
            (self.core.private(span), local("mode", span), local("map", span));
        quote_spanned!(at(span)=> #private::mode(#mode, &#map))
    }

    /// Any accepted return type, as a `Result<Computed<_>, _>`.
    fn outcome(&self, call: &TokenStream, output: &TokenStream, span: Span) -> TokenStream {
        let (private, result) = (self.core.private(span), local("result", span));
        quote_spanned!(at(span)=> { let #result = #call; #private::outcome::<#output, _, _>(#result) })
    }

    /// Only here is the error's type concrete, so only here can its best message be chosen.
    fn computed(&self, outcome: &TokenStream) -> TokenStream {
        let (core, it) = (&self.core.0, local("it", Span::call_site()));
        quote! {
            match #outcome {
                ::core::result::Result::Ok(#it) => #it,
                ::core::result::Result::Err(#it) => {
                    #core::Computed::Error((&&&#core::__private::Refusal(&#it)).golden_message())
                }
            }
        }
    }
}

/// Calls a closure with its parameters bound by `let`, so that their types are known in its body.
fn inline(closure: &ExprClosure, arguments: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let ExprClosure { inputs, output, body, .. } = closure;
    let (patterns, arguments) = (inputs.iter(), arguments.into_iter());
    let result = local("result", closure.span());
    quote!((|| #output { #(let #patterns = #arguments;)* let #result = #body; #result })())
}
