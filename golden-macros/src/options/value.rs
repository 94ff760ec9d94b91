//! The kinds of value that an option takes.

use std::ops::RangeInclusive;

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::Parse;
use syn::{Expr, ExprLit, ExprUnary, Ident, Lit, UnOp};

use super::Reader;
use super::entry::{Entry, Value};

/// A variant of one of the core's enums.
#[derive(Clone)]
pub enum Choice {
    Named(&'static str),
    Computed(Box<Expr>),
}

/// A whole number of any integer type.
#[derive(Clone)]
pub struct Number {
    pub option: String,
    pub expression: Box<Expr>,
    pub literal: Option<i64>,
}

/// A path or a closure that takes one argument.
#[derive(Clone)]
pub struct Hook {
    pub callee: Box<Expr>,
    pub takes_state: bool,
}

/// What `self` in an option becomes.
pub fn state() -> Ident {
    Ident::new("__golden_state", Span::mixed_site())
}

impl Reader {
    /// The value of `key = ..`. The example shows how to write one.
    pub(super) fn value<T: Parse>(&mut self, entry: &Entry, example: &str) -> Option<T> {
        let advice = format!("expected a value, as in `{} = {example}`", entry.key);
        match &entry.value {
            Value::Assigned(tokens) if !tokens.is_empty() => {
                let with_state = replace(tokens.clone(), &mut |word| {
                    let span = state().span().located_at(word.span());
                    self.uses_state |= word == "self";
                    (word == "self").then(|| Ident::new("__golden_state", span).into_token_stream())
                });
                syn::parse2(with_state).map_err(|_| self.errors.add(tokens, advice)).ok()
            }
            _ => {
                self.errors.add(&entry.key, advice);
                None
            }
        }
    }

    /// An entry that must be a bare word.
    pub(super) fn word(&mut self, entry: &Entry) {
        if let Value::Assigned(tokens) | Value::List(tokens) = &entry.value {
            self.errors.add(tokens, format!("`{}` takes no value here; remove this", entry.key));
        }
    }

    /// A bare word is a variant, unless it is written as constants are.
    pub(super) fn choice(
        &mut self,
        entry: &Entry,
        kind: &str,
        known: &[&'static str],
    ) -> Option<Choice> {
        let expression = self.value(entry, known[0])?;
        if let Expr::Lit(literal) = ungroup(&expression) {
            let advice = format!("expected a name without quotes: one of {}", known.join(", "));
            self.errors.add(literal, advice);
            return None;
        }
        match bare_word(&expression) {
            Some(word) => self.errors.choose(kind, word, known).map(Choice::Named),
            None => Some(Choice::Computed(Box::new(expression))),
        }
    }

    pub(super) fn number(&mut self, entry: &Entry, range: RangeInclusive<i64>) -> Option<Number> {
        let expression: Box<Expr> = self.value(entry, "18")?;
        let option = entry.key.to_string();
        let Some((sign, literal)) = signed_literal(&expression) else {
            return Some(Number { option, expression, literal: None });
        };
        let number = match literal {
            Lit::Int(digits) => format!("{sign}{}", digits.base10_digits()).parse().ok(),
            _ => None,
        };
        if number.is_some_and(|number| range.contains(&number)) {
            return Some(Number { option, expression, literal: number });
        }
        let bound = match number {
            Some(number) if number < *range.start() => format!(" of at least {}", range.start()),
            Some(_) => format!(" of at most {}", range.end()),
            None => String::new(),
        };
        self.errors.add(expression, format!("`{option}` must be a whole number{bound}"));
        None
    }

    pub(super) fn hook(&mut self, entry: &Entry) -> Option<Hook> {
        let callee: Expr = self.value(entry, "path::to::function")?;
        let callee = ungroup(&callee).clone();
        let fits = match &callee {
            Expr::Closure(closure) => closure.inputs.len() == 1,
            other => matches!(other, Expr::Path(_)),
        };
        if !fits {
            let advice = "a path or a closure that takes one argument";
            self.errors.add(callee, format!("`{}` must be {advice}", entry.key));
            return None;
        }
        let takes_state = of_self(&callee).is_some_and(|name| self.helpers.contains(name));
        self.uses_state |= takes_state;
        Some(Hook { callee: Box::new(callee), takes_state })
    }
}

/// Looks through the invisible group around a `macro_rules!` fragment.
pub(super) fn ungroup(expression: &Expr) -> &Expr {
    match expression {
        Expr::Group(group) => ungroup(&group.expr),
        other => other,
    }
}

pub(super) fn single_name(expression: &Expr) -> Option<&Ident> {
    match ungroup(expression) {
        Expr::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// A single name that is not a constant's.
pub(super) fn bare_word(expression: &Expr) -> Option<&Ident> {
    single_name(expression).filter(|word| word.to_string().contains(char::is_lowercase))
}

/// The `name` of `Self::name`.
pub(super) fn of_self(expression: &Expr) -> Option<&Ident> {
    let Expr::Path(path) = ungroup(expression) else { return None };
    let segments = &path.path.segments;
    (segments.len() == 2 && segments[0].ident == "Self").then(|| &segments[1].ident)
}

pub(super) fn signed_literal(expression: &Expr) -> Option<(&'static str, &Lit)> {
    match ungroup(expression) {
        Expr::Lit(ExprLit { lit, .. }) => Some(("", lit)),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => {
            signed_literal(expr).filter(|(sign, _)| sign.is_empty()).map(|(_, lit)| ("-", lit))
        }
        _ => None,
    }
}

/// Replaces the names that stand alone, which are those with no `::` on either side.
pub fn replace(
    tokens: TokenStream,
    substitute: &mut dyn FnMut(&Ident) -> Option<TokenStream>,
) -> TokenStream {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let colons = |start: usize| {
        let colon = |token: &TokenTree| matches!(token, TokenTree::Punct(p) if p.as_char() == ':');
        tokens.get(start..start.saturating_add(2)).is_some_and(|pair| pair.iter().all(colon))
    };
    let replaced = tokens.iter().enumerate().map(|(index, token)| match token {
        TokenTree::Ident(word) if !colons(index.wrapping_sub(2)) && !colons(index + 1) => {
            substitute(word).unwrap_or_else(|| word.to_token_stream())
        }
        TokenTree::Group(old) => {
            let mut group = Group::new(old.delimiter(), replace(old.stream(), substitute));
            group.set_span(old.span());
            group.into_token_stream()
        }
        other => other.to_token_stream(),
    });
    replaced.collect()
}
