//! The impls that make a type a subject.

use proc_macro2::{Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ConstParam, Generics, ItemImpl, Type};

use super::{Core, at, local};
use crate::family::Family;
use crate::model::Subject;
use crate::options::{Cell, replace, state};

pub struct Expansion<'a> {
    pub(super) core: &'a Core,
    pub block: &'a ItemImpl,
    pub subject: &'a Subject,
}

impl Expansion<'_> {
    pub fn declarations(&self) -> TokenStream {
        let impls = match &self.subject.family {
            Some(family) if family.ty.is_some() => {
                family.cells.iter().map(|cell| self.impls_of_cell(family, cell)).collect()
            }
            family => self.impls(&self.block.generics, &self.cell(family.as_ref())),
        };
        let list = self.list();
        let private = self.core.private(Span::call_site());
        quote! {
            const _: () = {
                use #private::preferences::*;
                #impls
                #list
            };
        }
    }

    /// Keeps the code that uses a faulty subject from raising errors of its own.
    pub fn fallback(&self) -> TokenStream {
        let (core, self_type) = (&self.core.0, &self.block.self_ty);
        let (parameters, _, bounds) = self.block.generics.split_for_impl();
        let list = self.concrete_types().first().map(|ty| {
            quote! {
                impl #core::GoldenSubject for #ty {
                    fn subjects() -> #core::__private::SubjectList {
                        ::core::unreachable!()
                    }
                }
            }
        });
        quote! {
            impl #parameters #core::DecimalSubject for #self_type #bounds {
                #core::__private::subject_methods!(#core::__private::Faulty, |_| &());
            }
            #list
        }
    }

    /// An expression for all the subjects. A generic block without cells has none.
    pub fn subjects(&self) -> Option<TokenStream> {
        let first = self.concrete_types().into_iter().next()?;
        let core = self.core.public(first.span());
        Some(quote_spanned!(at(first.span())=> <#first as #core::GoldenSubject>::subjects()))
    }

    /// The type's name with its concrete arguments, fit to be part of a test's name.
    pub fn stem(&self) -> String {
        let mut ty = &*self.block.self_ty;
        while let Type::Group(group) = ty {
            ty = &group.elem;
        }
        let tokens = match ty {
            Type::Path(ty) => ty.path.segments.last().to_token_stream(),
            other => other.to_token_stream(),
        };
        let generics = &self.block.generics;
        let constants = generics.const_params().map(|parameter| &parameter.ident);
        let parameters: Vec<_> =
            constants.chain(generics.type_params().map(|p| &p.ident)).collect();
        let concrete =
            replace(tokens, &mut |word| parameters.contains(&word).then(TokenStream::new));
        let text = concrete.to_string().replace("r#", "").replace('-', " minus ");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
    }

    fn concrete_types(&self) -> Vec<TokenStream> {
        let self_type = &self.block.self_ty;
        match &self.subject.family {
            _ if self.block.generics.params.is_empty() => vec![self_type.to_token_stream()],
            Some(family) if family.is_sound => {
                family.cells.iter().map(|cell| family.instantiate(self_type, cell)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A family's list hangs on its first cell alone, so `Fixed::subjects()` infers its arguments.
    fn list(&self) -> Option<TokenStream> {
        let core = &self.core.0;
        let types = self.concrete_types();
        let first = types.first()?;
        // The binder puts off the check to where the list is used: state need not have a default.
        let bounds = self
            .subject
            .is_stateful
            .then(|| quote!(where #(for<'golden> #types: ::core::default::Default),*));
        let states = types.iter().map(|ty| match self.subject.is_stateful {
            true => quote!(<#ty as ::core::default::Default>::default()),
            false => quote!(()),
        });
        let list = local("list", Span::call_site());
        Some(quote! {
            #[automatically_derived]
            impl #core::GoldenSubject for #first #bounds {
                fn subjects() -> #core::__private::SubjectList {
                    let mut #list = #core::__private::SubjectList::new();
                    #(#core::__private::enlist::<#types>(&mut #list, #states);)*
                    #list
                }
            }
        })
    }

    fn cell(&self, family: Option<&Family>) -> TokenStream {
        let Some((family, first)) = family.and_then(|f| Some((f, f.cells.first()?))) else {
            return quote!(::core::option::Option::None);
        };
        let core = &self.core.0;
        let part = |parameter: &Option<ConstParam>, only| match parameter {
            Some(ConstParam { ident, .. }) => quote!(#ident as _),
            None => Literal::i64_unsuffixed(only).into_token_stream(),
        };
        let (width, scale) = (part(&family.width, first.width), part(&family.scale, first.scale));
        quote!(::core::option::Option::Some(#core::Cell { width: #width, scale: #scale }))
    }

    /// Types of different widths often share method names but no trait. So each cell gets impls of
    /// its own, in a scope where the block's parameters are aliases and constants.
    fn impls_of_cell(&self, family: &Family, cell: &Cell) -> TokenStream {
        let constant = |parameter: &Option<ConstParam>, usual: TokenStream, number| {
            let number = Literal::i64_unsuffixed(number);
            match parameter {
                Some(ConstParam { ident, ty, .. }) => {
                    let name = syn::Ident::new(&ident.to_string(), Span::call_site());
                    quote!(const #name: #ty = #number;)
                }
                None => quote!(const #usual = #number;),
            }
        };
        let width = constant(&family.width, quote!(WIDTH: ::core::primitive::u32), cell.width);
        let scale = constant(&family.scale, quote!(SCALE: ::core::primitive::i32), cell.scale);
        let alias = family.ty.to_token_stream().into_iter().map(|mut name: TokenTree| {
            name.set_span(Span::call_site());
            name
        });
        let ty = family.instantiate(&cell.ty, cell);
        let alone = Family {
            cells: vec![cell.clone()],
            width: None,
            scale: None,
            ty: None,
            is_sound: true,
        };
        let impls = self.impls(&Generics::default(), &self.cell(Some(&alone)));
        quote!(const _: () = { #width #scale type #(#alias)* = #ty; #impls };)
    }

    fn impls(&self, generics: &Generics, cell: &TokenStream) -> TokenStream {
        let (core, self_type, value) = (&self.core.0, &self.block.self_ty, &self.subject.value);
        let (parameters, _, bounds) = generics.split_for_impl();
        let private = self.core.private(Span::call_site());
        let (state, this) = (state(), local("this", Span::call_site()));
        let (state_type, state_of_this) = match self.subject.is_stateful {
            true => (quote!(Self), quote!(#this)),
            false => (quote!(()), quote!(&())),
        };
        let name = match &self.subject.name {
            Some(name) => quote!(#private::print(&(#name))),
            None if self.subject.family.is_none() && !generics.params.is_empty() => {
                quote!(#private::short_name(::core::any::type_name::<Self>()))
            }
            None => {
                let stem = self.stem();
                quote!(#private::print(&#stem))
            }
        };
        let (promises, calls) = (self.promises(), self.calls());
        quote! {
            #[automatically_derived]
            impl #parameters #private::Declared for #self_type #bounds {
                type Value = #value;
                type State = #state_type;
                const CELL: ::core::option::Option<#core::Cell> = #cell;

                fn declared_name(#state: &Self::State) -> #private::String {
                    #name
                }
                #promises
                #calls
            }

            #[automatically_derived]
            impl #parameters #core::DecimalSubject for #self_type #bounds {
                #private::subject_methods!(Self, |#this| #state_of_this);
            }
        }
    }

    /// The value type, written so that an error about it points at `span`.
    pub(super) fn value_at(&self, span: Span) -> TokenStream {
        let private = self.core.private(span);
        quote_spanned!(at(span)=> <Self as #private::Declared>::Value)
    }
}
