"""Which vectors there are: each indicator's TA-Lib function, inputs and settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from oracle.series import inputs

Params = Mapping[str, float | str]

CLOSE = ("close",)
RANGE = ("high", "low", "close")


@dataclass(frozen=True)
class Indicator:
    function: str
    settings: Sequence[Params]
    inputs: tuple[str, ...] = CLOSE
    outputs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recipe:
    """All that decides one file."""

    path: Path
    indicator: str
    params: Params
    series: inputs.Bars


def periods(*lengths: int) -> list[Params]:
    return [{"period": length} for length in lengths]


def _table(names: str, *rows: tuple[float | str, ...]) -> list[Params]:
    return [dict(zip(names.split(), row, strict=True)) for row in rows]


INDICATORS = {
    "adx": Indicator("ADX", periods(14, 20), RANGE),
    "atr": Indicator("ATR", periods(14, 20), RANGE),
    "bollinger_bands": Indicator(
        "BBANDS",
        _table("period deviations average", (20, 2, "sma"), (10, 1.5, "sma"), (50, 3, "sma")),
        outputs=("upper", "middle", "lower"),
    ),
    "cci": Indicator("CCI", periods(14, 20), RANGE),
    "cmo": Indicator("CMO", periods(14, 20)),
    "dema": Indicator("DEMA", periods(10, 20)),
    "ema": Indicator("EMA", periods(5, 12, 26)),
    "kama": Indicator("KAMA", periods(10, 30)),
    "linearreg_slope": Indicator("LINEARREG_SLOPE", periods(14, 20)),
    "macd": Indicator(
        "MACD",
        _table("fast_period slow_period signal_period", (12, 26, 9), (5, 35, 5), (8, 17, 9)),
        outputs=("macd", "signal", "histogram"),
    ),
    "mfi": Indicator("MFI", periods(14), (*RANGE, "volume")),
    "minus_di": Indicator("MINUS_DI", periods(14, 20), RANGE),
    "mom": Indicator("MOM", periods(10, 20)),
    "obv": Indicator("OBV", [{}], ("close", "volume")),
    "plus_di": Indicator("PLUS_DI", periods(14, 20), RANGE),
    "ppo": Indicator(
        "PPO", _table("fast_period slow_period average", (12, 26, "ema"), (5, 20, "ema"))
    ),
    "roc": Indicator("ROC", periods(10, 20)),
    "rsi": Indicator("RSI", periods(7, 14, 21)),
    "sma": Indicator("SMA", periods(5, 20, 50)),
    "stochastic": Indicator(
        "STOCH",
        _table(
            "fast_k_period slow_k_period slow_d_period average", (14, 3, 3, "sma"), (5, 3, 3, "sma")
        ),
        RANGE,
        outputs=("slow_k", "slow_d"),
    ),
    "stochrsi": Indicator(
        "STOCHRSI",
        _table("period fast_k_period fast_d_period average", (14, 14, 3, "sma"), (14, 5, 3, "sma")),
        outputs=("fast_k", "fast_d"),
    ),
    "tema": Indicator("TEMA", periods(10, 20)),
    "trima": Indicator("TRIMA", periods(10, 20)),
    "trix": Indicator("TRIX", periods(15, 20)),
    "williams_r": Indicator("WILLR", periods(14, 21), RANGE),
    "wma": Indicator("WMA", periods(5, 20)),
    # TA-Lib has no z-score, so `reference` composes it from STDDEV and SMA.
    "zscore": Indicator("STDDEV", periods(20, 30)),
}

# At the extremes the outputs are exact or free of scale, so an absolute tolerance stays fair.
EDGE_CASES = {
    "constant": ("sma", "ema", "rsi", "roc"),
    "alternating": ("sma", "ema", "rsi", "kama"),
    "rising": ("rsi", "linearreg_slope"),
    "noise": ("sma", "ema", "rsi", "wma"),
    "nan_in_middle": ("sma", "ema", "mom"),
    "huge": ("sma", "rsi", "roc"),
    "tiny": ("rsi", "roc"),
}
EDGE_PERIOD = 8


def on_market(name: str, settings: Sequence[Params]) -> Iterator[Recipe]:
    """One recipe per setting, on the market series."""
    market = inputs.market()
    series = {column: market[column] for column in INDICATORS[name].inputs}
    for params in settings:
        stem = "_".join([name, *(str(value) for key, value in params.items() if key != "average")])
        yield Recipe(Path(name, f"{stem}.json"), name, params, series)


def recipes() -> Iterator[Recipe]:
    """The whole collection."""
    for name, indicator in INDICATORS.items():
        yield from on_market(name, indicator.settings)
    for shape, close in inputs.edge_cases().items():
        for name in EDGE_CASES[shape]:
            path = Path("edge_cases", f"{name}_{shape}.json")
            yield Recipe(path, name, {"period": EDGE_PERIOD}, {"close": close})
