//! A subject: the options and the impl block, checked against each other.

use proc_macro2::{Span, TokenStream};
use syn::{Expr, ExprClosure, Ident, ImplItem, ItemImpl, Meta, Signature, Type};

use crate::family::Family;
use crate::names::{FUNCTIONS, Function};
use crate::options::{Choice, Hook, Listed, Modes, Options, Overrides, Reader, Source, Terms};
use crate::signature::{self, Call};

pub struct Subject {
    pub name: Option<Expr>,
    pub value: Type,
    /// Whether calls need an instance of the block's type.
    pub is_stateful: bool,
    pub from_text: Option<Hook>,
    pub to_text: Option<Hook>,
    pub terms: Terms,
    pub claims: Vec<Claim>,
    pub family: Option<Family>,
}

pub struct Claim {
    pub function: &'static Function,
    pub span: Span,
    pub callee: Callee,
    pub overrides: Option<Terms>,
}

pub enum Callee {
    /// A function of the block, whose signature is known.
    Block(Call),
    /// A method of the value type.
    Method(Ident),
    Path(Box<Expr>),
    Closure(Box<ExprClosure>),
    Operator,
    /// The subject's parser, `{:.n}` or `PartialOrd`.
    Standard,
}

/// A function of the block that is not configured out.
struct Member {
    signature: Signature,
    attributes: Vec<Meta>,
    overrides: Overrides,
}

impl Subject {
    /// Reads a block, and takes the `#[golden(..)]` attributes out of it.
    pub fn new(tokens: TokenStream, block: &mut ItemImpl, reader: &mut Reader) -> Self {
        let mut members = members(block, reader);
        let signatures = members.iter().map(|member| &member.signature);
        let helpers = signatures.filter(|signature| signature::is_stateful_helper(signature));
        reader.helpers = helpers.map(|signature| signature.ident.clone()).collect();
        let mut options = reader.subject(tokens, &block.self_ty);
        for member in &mut members {
            member.overrides = reader.overrides(&member.attributes);
        }

        let listed = with_claims_by_name(&mut options, &members, reader);
        let value = options.value.unwrap_or_else(|| value_type(&listed, &members, &block.self_ty));
        let own = signature::is_self(&value, &block.self_ty);
        let mut claims: Vec<_> =
            listed.into_iter().map(|listed| claim(listed, &members, own, reader)).collect();
        claims.sort_by_key(|claim| FUNCTIONS.iter().position(|f| f == claim.function));
        check_all_is_claimed(&claims, &members, &block.self_ty, reader);

        let takes_state =
            |claim: &Claim| matches!(&claim.callee, Callee::Block(c) if c.takes_state);
        let limits = options.terms.limits.as_ref();
        Self {
            name: options.name,
            value,
            is_stateful: reader.uses_state || claims.iter().any(takes_state),
            from_text: options.from_text,
            to_text: options.to_text,
            family: options
                .cells
                .map(|cells| Family::new(cells, block, limits, &mut reader.errors)),
            terms: options.terms,
            claims,
        }
    }
}

fn members(block: &mut ItemImpl, reader: &Reader) -> Vec<Member> {
    let members = block.items.iter_mut().filter_map(|item| {
        let ImplItem::Fn(function) = item else { return None };
        let attributes = reader.conditions.take_golden(&mut function.attrs);
        reader.conditions.enable(&function.attrs).then(|| Member {
            signature: function.sig.clone(),
            attributes,
            overrides: Overrides::default(),
        })
    });
    members.collect()
}

/// The listed claims, and one for each function whose name makes a claim that no list makes.
fn with_claims_by_name(
    options: &mut Options,
    members: &[Member],
    reader: &mut Reader,
) -> Vec<Listed> {
    let mut listed = std::mem::take(&mut options.listed);
    for claim in listed.iter().filter(|claim| options.skipped.contains(&claim.function)) {
        let name = claim.function.name;
        reader
            .errors
            .add(&claim.written, format!("`{name}` is both claimed and skipped; keep one"));
    }
    listed.retain(|claim| !claim.overrides.skip);
    for member in members.iter().filter(|member| !member.overrides.skip) {
        let name = &member.signature.ident;
        let Some(function) = Function::named(&name.to_string()) else { continue };
        let is_taken = listed.iter().any(|claim| claim.function == function);
        if function.reply.is_none() && !is_taken && !options.skipped.contains(&function) {
            let source = Source::Associated(name.clone());
            let overrides = Overrides::default();
            listed.push(Listed { function, written: name.clone(), source, overrides });
        }
    }
    listed
}

/// The function of the block that a claim calls. In an adapter, a listed name that is also a golden
/// function's means the value type's method, because the block's function makes its own claim.
fn member_for<'m>(listed: &Listed, members: &'m [Member], own: bool) -> Option<&'m Member> {
    let name = match &listed.source {
        Source::Associated(name) => name,
        Source::Operation => &listed.written,
        Source::Method(name) if own || Function::named(&name.to_string()).is_none() => name,
        _ => return None,
    };
    let member = members.iter().find(|member| member.signature.ident == *name)?;
    (!member.overrides.skip || !matches!(listed.source, Source::Operation)).then_some(member)
}

/// The type that the claimed functions take. Failing that, the type of a function that a list
/// won over, and failing that, the block's own.
fn value_type(listed: &[Listed], members: &[Member], self_type: &Type) -> Type {
    let shown =
        |member: &Member, function| signature::value_type(&member.signature, function, self_type);
    let called =
        listed.iter().filter_map(|claim| shown(member_for(claim, members, false)?, claim.function));
    let same_named = listed.iter().filter_map(|claim| {
        let member = members.iter().find(|member| member.signature.ident == claim.function.name)?;
        shown(member, claim.function).filter(|_| !member.overrides.skip)
    });
    called.chain(same_named).next().unwrap_or_else(|| self_type.clone())
}

fn claim(listed: Listed, members: &[Member], own: bool, reader: &mut Reader) -> Claim {
    let member = member_for(&listed, members, own);
    let Listed { function, written, source, overrides } = listed;
    let callee = match (member, source) {
        (Some(member), _) => {
            Callee::Block(signature::call(&member.signature, function, own, &mut reader.errors))
        }
        (_, Source::Method(name)) => Callee::Method(name),
        (_, Source::Associated(name)) => Callee::Path(syn::parse_quote!(Self::#name)),
        (_, Source::Path(path)) => Callee::Path(path),
        (_, Source::Closure(closure)) => {
            let arity = function.inputs.len();
            if !(arity..=arity + 1).contains(&closure.inputs.len()) {
                let (expected, given) = (signature::describe(function), closure.inputs.len());
                reader.errors.add(&closure, format!("{expected}, but this closure takes {given}"));
            }
            Callee::Closure(closure)
        }
        (_, Source::Operator) => Callee::Operator,
        (_, Source::Operation) => match function.name {
            "parse" | "print_places" | "compare" => Callee::Standard,
            _ => Callee::Method(written.clone()),
        },
    };
    // Conversion to `f64` rounds as `as` and `parse` do, whatever the type's own mode.
    let conversion = (function.name == "to_f64").then(|| Terms {
        modes: Some(Modes::Listed(vec![Choice::Named("HalfToEven")])),
        ..Terms::default()
    });
    let layers = [overrides.terms, member.and_then(|m| m.overrides.terms.clone()), conversion];
    let overrides = layers.into_iter().flatten().reduce(|upper, lower| upper.or(&lower));
    Claim { function, span: written.span(), callee, overrides }
}

fn check_all_is_claimed(
    claims: &[Claim],
    members: &[Member],
    self_type: &Type,
    reader: &mut Reader,
) {
    if reader.lost {
        return;
    }
    let is_called = |name: &Ident| {
        claims
            .iter()
            .any(|claim| matches!(&claim.callee, Callee::Block(call) if call.name == *name))
    };
    let before = reader.errors.count();
    for Member { signature, overrides, .. } in members {
        let name = &signature.ident;
        if overrides.terms.is_some() && !overrides.skip && !is_called(name) {
            let advice = match Function::named(&name.to_string()) {
                Some(function) if claims.iter().any(|claim| claim.function == function) => {
                    "a list wins over it, so put the attribute before the entry in that list".into()
                }
                Some(Function { reply: Some(_), .. }) => format!("add `operations({name})`"),
                _ => {
                    format!("name it after a golden function, or add `methods(.. = {name})`")
                }
            };
            reader
                .errors
                .add(name, format!("`{name}` has `#[golden(..)]` but is not claimed; {advice}"));
        }
    }
    if claims.is_empty() && reader.errors.count() == before {
        reader.errors.add(
            self_type,
            "nothing is claimed; name a function after a golden function, such as `sqrt`, \
             or add `methods(sqrt)` or `operators(add)`",
        );
    }
    reader.lost |= reader.errors.count() > before;
}
