"""Asks TA-Lib. No other file imports it."""

from dataclasses import dataclass
from importlib import import_module, metadata

import numpy as np

from oracle.series.catalogue import INDICATORS, Params, Recipe

# Our parameter names, and the TA-Lib keywords that each sets where a function has them.
KEYWORDS = {
    "period": ("timeperiod",),
    "fast_period": ("fastperiod",),
    "slow_period": ("slowperiod",),
    "signal_period": ("signalperiod",),
    "fast_k_period": ("fastk_period",),
    "fast_d_period": ("fastd_period",),
    "slow_k_period": ("slowk_period",),
    "slow_d_period": ("slowd_period",),
    "deviations": ("nbdevup", "nbdevdn"),
    "average": ("matype", "slowk_matype", "slowd_matype", "fastd_matype"),
}
AVERAGES = {"sma": 0, "ema": 1}


@dataclass(frozen=True)
class Answer:
    channels: list[list[float]]
    # TA-Lib marks warm-up with NaN too. Only this count tells it from a computed NaN.
    lookback: int
    version: str
    provenance: str


def ask(recipe: Recipe) -> Answer:
    """What TA-Lib computes for the recipe."""
    # Imported late, because the rest of the oracle works and is type-checked without it.
    talib = import_module("talib")
    name = INDICATORS[recipe.indicator].function
    function = import_module("talib.abstract").Function(name)
    keywords = _keywords(recipe.params, function.parameters)
    function.set_parameters(keywords)
    columns = {column: np.array(values, dtype=float) for column, values in recipe.series.items()}
    output = function(columns)
    call = f"{name}({', '.join([*columns, *(f'{k}={v}' for k, v in keywords.items())])})"

    if recipe.indicator == "zscore":
        output = (columns["close"] - talib.SMA(columns["close"], **keywords)) / output
        call = f"(close - {call.replace(name, 'SMA')}) / {call}"

    version = talib.__ta_version__.decode().split()[0]
    provenance = f"{call} in the TA-Lib C library, from the wheel {metadata.version('TA-Lib')}"
    return Answer(np.atleast_2d(output).tolist(), function.lookback, version, provenance)


def _keywords(params: Params, defaults: Params) -> dict[str, float]:
    keywords = {}
    for name, value in params.items():
        number = AVERAGES[value] if isinstance(value, str) else value
        for keyword in KEYWORDS[name]:
            if keyword in defaults:
                # TA-Lib refuses an int where it wants a float.
                keywords[keyword] = float(number) if type(defaults[keyword]) is float else number
    return keywords
