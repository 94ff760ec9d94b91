//! What the types of a function's parameters and result tell the harness.

use std::any::Any;
use std::marker::PhantomData;

use super::carrier::{Carrier, Echo, Foreign, Own, Reads};
use super::encoding::Input;
use crate::format::Format;

/// Names a type that generated code cannot spell, and leaves it to inference.
pub struct Type<T>(PhantomData<fn() -> T>);

impl<T> Type<T> {
    pub const NEW: Self = Self(PhantomData);
}

impl<T> Copy for Type<T> {}

impl<T> Clone for Type<T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One parameter or result.
#[derive(Clone, Copy)]
pub struct Form {
    pub(super) format: fn() -> Option<Format>,
    /// Whether it is of the value type.
    pub(crate) is_own: bool,
    pub(super) echo: Option<Echo>,
    /// `None` for the value type, and for a result.
    holder: Option<fn() -> Box<dyn Holder>>,
}

impl Form {
    pub(super) const fn plain<C: Carrier>() -> Self {
        Self { format: C::format, is_own: C::IS_OWN, echo: C::ECHO, holder: None }
    }
}

/// The carrier of an operand.
pub trait Parameter {
    const FORM: Form;
}

impl Parameter for Own {
    const FORM: Form = Form::plain::<Self>();
}

impl<C: Foreign + Reads<C::Type>> Parameter for C {
    const FORM: Form = Form {
        holder: Some(|| Box::new(Values { values: Vec::new(), read: C::read })),
        ..Form::plain::<C>()
    };
}

/// The carriers of all the operands.
pub trait Parameters {
    const FORMS: &[Form];
}

impl<A: Parameter> Parameters for (Type<A>,) {
    const FORMS: &[Form] = &[A::FORM];
}

impl<A: Parameter, B: Parameter> Parameters for (Type<A>, Type<B>) {
    const FORMS: &[Form] = &[A::FORM, B::FORM];
}

impl<A: Parameter, B: Parameter, C: Parameter> Parameters for (Type<A>, Type<B>, Type<C>) {
    const FORMS: &[Form] = &[A::FORM, B::FORM, C::FORM];
}

/// The values of one operand that is not of the value type. Only a slice has several.
trait Holder: Any {
    fn clear(&mut self);

    fn push(&mut self, input: &Input<'_>);
}

struct Values<T> {
    values: Vec<T>,
    read: fn(&Input<'_>) -> Result<T, String>,
}

impl<T: 'static> Holder for Values<T> {
    fn clear(&mut self) {
        self.values.clear();
    }

    fn push(&mut self, input: &Input<'_>) {
        self.values.push((self.read)(input).unwrap_or_else(|reason| input.refuse(&reason)));
    }
}

/// A holder for each parameter, or `None` where it is of the value type.
#[derive(Default)]
pub(crate) struct Holders(Vec<Option<Box<dyn Holder>>>);

impl Holders {
    pub fn new(forms: &[Form]) -> Self {
        let has_any = forms.iter().any(|form| !form.is_own);
        Self(forms.iter().filter(|_| has_any).map(|form| form.holder.map(|make| make())).collect())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().flatten().for_each(|holder| holder.clear());
    }

    /// Reads an operand into its holder, if it has one.
    pub fn push(&mut self, position: usize, input: &Input<'_>) {
        if let Some(Some(holder)) = self.0.get_mut(position) {
            holder.push(input);
        }
    }

    pub(super) fn values<T: 'static>(&self, position: usize) -> &[T] {
        let holder: &dyn Any = self.0[position].as_deref().expect("it has a holder");
        &holder.downcast_ref::<Values<T>>().expect("its form made it").values
    }
}
