//! Matches the cells with the generic parameters of a block.

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;
use syn::{ConstParam, Ident, ItemImpl};

use crate::errors::Errors;
use crate::options::{Cell, Cells, Limits, Number, replace};

pub struct Family {
    pub cells: Vec<Cell>,
    pub width: Option<ConstParam>,
    pub scale: Option<ConstParam>,
    /// The parameter that takes each width's own type.
    pub ty: Option<Ident>,
    /// Whether every cell makes a concrete type.
    pub is_sound: bool,
}

impl Family {
    pub fn new(
        cells: Cells,
        block: &ItemImpl,
        limits: Option<&Limits>,
        errors: &mut Errors,
    ) -> Self {
        let (width_limit, scale_limit) = match limits {
            Some(Limits::Fixed { width, scale }) => (Some(width), Some(scale)),
            Some(Limits::Bounded { scale, .. }) => (None, Some(scale)),
            _ => (None, None),
        };
        let mut constants: Vec<_> = block.generics.const_params().cloned().collect();
        let width = take_constant(&mut constants, width_limit, "WIDTH");
        let scale = take_constant(&mut constants, scale_limit, "SCALE").or_else(|| constants.pop());
        let width = width.or_else(|| constants.pop());
        let mut types = block.generics.type_params().map(|parameter| &parameter.ident);
        let ty = types.next().cloned();
        let lifetimes = block.generics.lifetimes().map(|parameter| &parameter.lifetime.ident);
        let unfilled = constants.iter().map(|c| &c.ident).chain(types).chain(lifetimes).next();

        let only_width = width_limit.and_then(|w| w.literal).filter(|_| width.is_none());
        let listed = cells.listed.unwrap_or_else(|| Cell::band_edges(only_width, &cells.key));
        let mut family = Self { cells: listed, width, scale, ty, is_sound: false };
        if let Some(name) = unfilled {
            let advice = "`cells` fills a width, a scale and one type; make this one concrete";
            errors.add(name, format!("no cell gives a value to `{name}`: {advice}"));
        } else if block.generics.params.is_empty() {
            let advice = "as in `impl<const WIDTH: u32, const SCALE: u32>`; or remove `cells`";
            errors.add(&cells.key, format!("`cells` needs a generic impl block, {advice}"));
        } else if let Some((cell, complaint)) = family.misfit(only_width) {
            errors.add(&cell.written, complaint);
        } else {
            family.is_sound = true;
        }
        family
    }

    /// The first cell that the block cannot become.
    fn misfit(&self, only_width: Option<i64>) -> Option<(&Cell, String)> {
        let first = self.cells.first()?;
        self.cells.iter().find_map(|cell| {
            let Cell { width, scale, .. } = *cell;
            let complaint = match (&self.ty, &cell.ty) {
                (Some(name), None) => format!(
                    "width {width} needs a type for `{name}`, as in \
                     `band_edges({width} => D{width}<SCALE>)`"
                ),
                (None, Some(_)) => "the block has no type parameter to take this width's type; \
                                    write `impl<T> MyAdapter<T>`"
                    .into(),
                (Some(_), Some(_)) => return None,
                _ if self.width.is_none() && width != only_width.unwrap_or(first.width) => format!(
                    "the block has no parameter for the width, so it has only one; \
                     write `cells = band_edges({})`",
                    only_width.unwrap_or(first.width)
                ),
                _ if self.scale.is_none() && scale != first.scale => format!(
                    "the block has no parameter for the scale, so it has only one; \
                     list cells such as `[({width}, {})]`",
                    first.scale
                ),
                _ => return None,
            };
            Some((cell, complaint))
        })
    }

    /// Puts a cell's width, scale and type in the place of their names.
    pub fn instantiate(&self, tokens: &impl ToTokens, cell: &Cell) -> TokenStream {
        let is = |word: &Ident, parameter: &Option<ConstParam>, default| {
            parameter.as_ref().map_or(word == default, |parameter| *word == parameter.ident)
        };
        let typed = replace(tokens.to_token_stream(), &mut |word| {
            (Some(word) == self.ty.as_ref()).then(|| cell.ty.to_token_stream())
        });
        replace(typed, &mut |word| {
            let width = is(word, &self.width, "WIDTH").then_some(cell.width);
            let number = width.or(is(word, &self.scale, "SCALE").then_some(cell.scale))?;
            Some(Literal::i64_unsuffixed(number).into_token_stream())
        })
    }
}

/// The parameter that `limits` names, or else the one with the usual name.
fn take_constant(
    constants: &mut Vec<ConstParam>,
    limit: Option<&Number>,
    usual: &str,
) -> Option<ConstParam> {
    let named = limit.and_then(Number::name);
    let index = constants.iter().position(|constant| Some(&constant.ident) == named);
    let index = index.or_else(|| constants.iter().position(|constant| constant.ident == usual))?;
    Some(constants.remove(index))
}
