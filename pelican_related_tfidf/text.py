"""One spelling for text however it was saved, and no characters that upset an analyser."""

import re
import unicodedata
from functools import cache

BLOCK_END = "\f"
LINE_END = "\v"

_UNUSUAL = "[^\t-\r -~가-힣ぁ-ゖァ-ー一-鿿、。]"
_UNUSUAL_RUN = f"{_UNUSUAL}{_UNUSUAL}*"  # twice as quick as with "+"
_FORMULA = rf"[^{BLOCK_END}]{{1,3000}}?"
# Each pattern follows a literal that it needs, which is far quicker to look for.
_NOT_PROSE = [
    (";base64,", r"data:[\w/+.;=-]{1,100};base64,[\w+/=]*"),
    ("://", r"https?://[!-~가-힣]+"),
    ("://", r"\b[a-z]{2,10}://[!-~가-힣]+"),
    ("www.", r"www\.[!-~가-힣]+"),
]
_MATH = [
    ("\\end{", rf"\\begin\{{{_FORMULA}\\end\{{[\w*]+\}}"),
    ("\\)", rf"\\\({_FORMULA}\\\)"),
    ("\\]", rf"\\\[{_FORMULA}\\\]"),
    ("$", rf"\$\${_FORMULA}\$\$"),
    # No space inside either dollar, which leaves "$5 and $10" and "$HOME and $PATH" alone.
    ("$", rf"\$(?![\s\d])[^$\n{BLOCK_END}]{{1,300}}+(?<!\s)\$(?![A-Za-z0-9])"),
]
_OBEYED = dict.fromkeys(  # control characters, and those that change the direction of text
    [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], " "
)


def normalize(text: str) -> str:
    """Compose Hangul and accents, narrow full-width forms, and drop what cannot be read."""
    plain = re.sub(_UNUSUAL_RUN, lambda run: "".join(map(_plain, run[0])), text)
    return unicodedata.normalize("NFC", plain)


def clean(text: str, *, math: bool) -> str:
    """Normalise, and take out addresses and, if it may hold any, TeX."""
    text = normalize(text)
    for literal, pattern in _NOT_PROSE + _MATH if math else _NOT_PROSE:
        if literal in text:
            text = re.sub(pattern, " ", text)
    return text


@cache
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    # NFKC would make "JavaTM" of "Java™", and a syllable of "ㅋㅠ".
    if category[0] == "C" or category in ("So", "No") or "\u3131" <= character <= "\u318e":
        return " "
    if character == "\N{RIGHT SINGLE QUOTATION MARK}":
        return "'"
    return unicodedata.normalize("NFKC", character)


def printable(text: str, encoding: str) -> str:
    """The text as one line that a terminal of this encoding shows and does not obey."""
    return text.translate(_OBEYED).encode(encoding, "backslashreplace").decode(encoding)
