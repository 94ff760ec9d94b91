use decimal_golden::GoldenSubject;

pub const PROMISE: &str = "DecimalFixed<19>; promises correct rounding";

type Fixed = g_math::fixed_point::DecimalFixed<19>;
const MIN: Fixed = Fixed::from_raw(i128::MIN);

// Its parser refuses text that would need rounding, so it has no `parse` to grade.
#[derive(GoldenSubject)]
#[golden(name = "g_math", value = Fixed, mode = HalfToEven, overflow = Error,
    limits = fixed(scale = 19, min = MIN, max = Fixed::from_raw(i128::MAX)),
    // Its parser refuses its least value, which is no fault of the functions.
    from_text = |text: &str| if text == MIN.to_string() { Ok(MIN) } else { text.parse() },
    methods(add = try_add, sub = try_sub, mul = try_mul, div = try_div, sqrt = try_sqrt,
        exp = try_exp, ln = try_ln, sin = try_sin, cos = try_cos, tan = try_tan,
        asin = try_asin, acos = try_acos, atan = try_atan, atan2 = try_atan2,
        sinh = try_sinh, cosh = try_cosh, tanh = try_tanh,
        asinh = try_asinh, acosh = try_acosh, atanh = try_atanh),
    operations(compare, to_f64 = to_f64_lossy))]
pub struct GMath;
