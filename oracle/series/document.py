"""Spells a recipe and its answer as a vector file."""

import json
import math

from oracle.series.catalogue import INDICATORS, Recipe
from oracle.series.reference import Answer


def render(recipe: Recipe, answer: Answer) -> str:
    """Strict JSON with one field a line, so that a diff shows which field changed."""
    inputs = {name: _samples(values) for name, values in recipe.series.items()}
    warm_up = [None] * answer.lookback
    channels = [[*warm_up, *_samples(values[answer.lookback :])] for values in answer.channels]
    names = INDICATORS[recipe.indicator].outputs
    fields = {
        "metadata": {
            "indicator": recipe.indicator,
            "source": "talib",
            "version": answer.version,
            "provenance": answer.provenance,
            "license": "BSD",
        },
        "params": recipe.params,
        "warmup_samples": answer.lookback + 1,
        **({"output_names": names} if names else {}),
        "input": inputs if len(inputs) > 1 else inputs["close"],
        "expected_output": channels if len(channels) > 1 else channels[0],
    }
    lines = (
        f'"{name}":{json.dumps(value, separators=(",", ":"))}' for name, value in fields.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _samples(values: list[float]) -> list[float | str]:
    return [value if math.isfinite(value) else json.dumps(value) for value in values]
