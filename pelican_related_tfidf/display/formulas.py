"""Superscripts, subscripts and short formulas as plain text: 10⁶, H₂O, πr²."""

import re
import unicodedata
from contextlib import suppress

UNWRITABLE = "\0"  # stands for a formula that plain text cannot hold; HTML has no such character

_SCRIPTS = {
    "^": dict(zip("0123456789+-−=()nik", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱᵏ", strict=True)),
    "_": dict(zip("0123456789+-−=()nijkt", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢⱼₖₜ", strict=True)),
}
_COMMANDS = {
    **{"times": "×", "cdot": "·", "pm": "±", "approx": "≈", "infty": "∞", "in": "∈", "to": "→"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lambda": "λ"},
    **{name: name for name in ("log", "ln", "exp", "sin", "cos", "tan", "max", "min")},
    **dict.fromkeys(["left", "right"], ""),
}


def script(text: str, sign: str) -> str:
    """`sign` is "^" or "_", and is kept where Unicode has no such small letters."""
    if set(text) <= _SCRIPTS[sign].keys():
        return "".join(map(_SCRIPTS[sign].__getitem__, text))
    return f"{sign}{text}" if text.isalnum() else f"{sign}({text})"


def formula(tex: str) -> str:
    """With or without its delimiters. UNWRITABLE if it is more than a line of symbols."""
    text = re.sub(r"^(?:\$+|\\[(\[])|(?:\$+|\\[)\]])$", "", tex.strip())
    text = re.sub(r"\\([A-Za-z]+)", _symbol, text)
    text = re.sub(
        r"([_^])(?:\{([^{}]*)\}|(\w))", lambda m: script((m[2] or m[3] or "").strip(), m[1]), text
    )
    return UNWRITABLE if re.search(r"[\\{}]", text) else text.strip()


def _symbol(command: re.Match[str]) -> str:
    name = command[1]
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
    return _COMMANDS.get(name, command[0])
