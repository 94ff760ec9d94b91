"""The golden functions, by name."""

EXPONENTIALS = ("exp", "exp2", "expm1")
LOGARITHMS = ("ln", "log2", "log10", "log1p")
PERIODIC = ("sin", "cos", "tan")
ARITHMETIC = ("add", "sub", "mul", "div", "rem")
UNARY = (
    *("sqrt", "cbrt", *EXPONENTIALS, *LOGARITHMS, *PERIODIC, "asin", "acos", "atan"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)
FUNCTIONS = (*UNARY, "log", "atan2", "powf", "hypot", *ARITHMETIC)


def arity(function: str) -> int:
    """How many inputs `function` takes."""
    return 1 if function in UNARY else 2
