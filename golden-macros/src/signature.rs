//! What the signatures in an impl block say.

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{FnArg, Ident, ReceiverKind, ReturnType, Safety, Signature, Type, parse_quote_spanned};

use crate::errors::Errors;
use crate::gather::is_named;
use crate::names::{Function, Input};
use crate::options::replace;

/// How to call a function of the block.
pub struct Call {
    pub name: Ident,
    pub takes_state: bool,
    /// The inputs, then perhaps the mode.
    pub parameters: Vec<Type>,
    /// How many of the leading parameters are operands.
    pub operands: usize,
    pub output: Span,
}

/// The types of all the parameters, with the receiver's written out.
fn parameters(signature: &Signature) -> Vec<Type> {
    let ty = |parameter: &FnArg| match parameter {
        FnArg::Typed(typed) => (*typed.ty).clone(),
        FnArg::Receiver(receiver) => match &receiver.kind {
            ReceiverKind::Typed(_, ty) => (**ty).clone(),
            ReceiverKind::Reference(_, _, mutability) => {
                parse_quote_spanned!(receiver.span()=> &#mutability Self)
            }
            _ => parse_quote_spanned!(receiver.span()=> Self),
        },
    };
    signature.inputs.iter().map(ty).collect()
}

fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        other => other,
    }
}

fn referent(ty: &Type) -> &Type {
    match bare(ty) {
        Type::Reference(reference) => bare(&reference.elem),
        other => other,
    }
}

pub fn same(a: &Type, b: &Type) -> bool {
    bare(a).to_token_stream().to_string() == bare(b).to_token_stream().to_string()
}

pub fn is_self(ty: &Type, self_type: &Type) -> bool {
    same(ty, self_type) || matches!(bare(ty), Type::Path(path) if path.path.is_ident("Self"))
}

/// Whether it can be an adapter's parser, printer or `limits` that reads its state.
pub fn is_stateful_helper(signature: &Signature) -> bool {
    signature.receiver().is_some() && signature.inputs.len() == 2
}

/// Whether a receiver is plainly the first operand, and not an adapter's state.
fn receiver_is_operand(signature: &Signature, function: &Function, self_type: &Type) -> bool {
    let parameters = parameters(signature);
    let last_is_mode = matches!(
        parameters.last().map(bare), Some(Type::Path(ty)) if is_named(&ty.path, "RoundingMode")
    );
    let own_name = match bare(self_type) {
        Type::Path(ty) => ty.path.segments.last().map(|segment| &segment.ident),
        _ => None,
    };
    let mut names_self = false;
    let others = parameters[1..].iter().map(ToTokens::to_token_stream);
    replace(others.chain([signature.output.to_token_stream()]).collect(), &mut |word| {
        names_self |= word == "Self" || Some(word) == own_name;
        None
    });
    names_self
        || !matches!(bare(&parameters[0]), Type::Reference(_))
        || parameters.len() - usize::from(last_is_mode) <= function.inputs.len()
}

/// The value type, if this signature shows it.
pub fn value_type(signature: &Signature, function: &Function, self_type: &Type) -> Option<Type> {
    if function.inputs[0] != Input::Operand || signature.generics.type_params().next().is_some() {
        return None;
    }
    let has_state =
        signature.receiver().is_some() && !receiver_is_operand(signature, function, self_type);
    let ty = referent(parameters(signature).get(usize::from(has_state))?).clone();
    Some(if is_self(&ty, self_type) { self_type.clone() } else { ty })
}

/// Checks that a signature can be `function`. In a library's `own` block, `self` is an operand.
pub fn call(signature: &Signature, function: &Function, own: bool, errors: &mut Errors) -> Call {
    let name = function.name;
    let way_out = format!("if this is not the golden `{name}`, opt out with `skip({name})`");
    let takes_state = signature.receiver().is_some() && !own;
    let mut parameters = parameters(signature);
    let mutable = |ty| matches!(bare(ty), Type::Reference(ty) if ty.mutability.is_some());
    let arity = function.inputs.len();
    let given = parameters.len() - usize::from(takes_state);
    if let Some(keyword) = &signature.asyncness {
        errors.add(keyword, format!("an `async` function cannot be graded; {way_out}"));
    } else if let Safety::Unsafe(keyword) = &signature.safety {
        errors.add(keyword, format!("an `unsafe` function cannot be graded; {way_out}"));
    } else if let Some(index) = parameters.iter().position(mutable) {
        let advice = "take it by value or by `&`, and return the result";
        let parameter = &signature.inputs[index];
        errors.add(parameter, format!("nothing is passed by `&mut`: {advice}; {way_out}"));
    } else if !(arity..=arity + 1).contains(&given) {
        let (expected, found) = (describe(function), if given == 1 { "" } else { "s" });
        let found = format!("this has {given} parameter{found}");
        let aside = if takes_state { " after the adapter's `&self`" } else { "" };
        errors.add(&signature.ident, format!("{expected}, but {found}{aside}; {way_out}"));
    } else if matches!(signature.output, ReturnType::Default) {
        let advice = "return `T`, `Option<T>`, `Result<T, E>` or `Computed<T>`";
        errors.add(&signature.ident, format!("this returns nothing: {advice}; {way_out}"));
    }
    let output = match &signature.output {
        ReturnType::Type(_, ty) => ty.span(),
        ReturnType::Default => signature.ident.span(),
    };
    parameters.drain(..usize::from(takes_state));
    let operands = function.inputs.iter().filter(|input| **input == Input::Operand).count();
    Call { name: signature.ident.clone(), takes_state, parameters, operands, output }
}

pub fn describe(function: &Function) -> String {
    let inputs = match function.inputs {
        [Input::Text] => "a `&str`",
        [_, Input::Count] => "an operand and a count",
        [_] => "one operand",
        _ => "two operands",
    };
    format!("`{}` takes {inputs} and perhaps a rounding mode", function.name)
}
