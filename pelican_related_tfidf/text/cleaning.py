"""One spelling for text however it was saved, and no characters that upset an analyser."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from .leftovers import without_shortcodes

BLOCK_END = "\f"
LINE_END = "\v"
ITEM_END = "\r"  # of a list item or a table cell; an HTML parser leaves none in the text

# Any character but those that need no change. NFKC would split a Thai vowel, so Thai is among them.
_UNUSUAL = "[^\t-\r -~À-įЀ-џ\u0e01-\u0e3a\u0e40-\u0edf가-힣ぁ-ゖァ-ー一-鿿、。々「」『』]"
_UNUSUAL_RUN = f"{_UNUSUAL}{_UNUSUAL}*"  # twice as quick as with "+"
_FORMULA = rf"[^{BLOCK_END}]{{1,3000}}?"
# Each pattern follows a literal that it needs, which is far quicker to look for.
_NOT_PROSE = [
    (";base64,", r"data:[\w/+.;=-]{1,100};base64,[\w+/=]*"),
    ("://", r"https?://[!-~가-힣]+"),
    ("://", r"\b[a-z]{2,10}://[!-~가-힣]+"),
    ("www.", r"www\.[!-~가-힣]+"),
]
# An opener with no closer gives back the text that was searched, so that none is searched twice.
_UNCLOSED = rf"(?P<prose>[^{BLOCK_END}]{{0,3000}})"
_MATH = [
    ("\\end{", rf"\\begin\{{(?:{_FORMULA}\\end\{{[\w*]{{1,30}}\}}|{_UNCLOSED})"),
    ("\\)", rf"\\\((?:{_FORMULA}\\\)|{_UNCLOSED})"),
    ("\\]", rf"\\\[(?:{_FORMULA}\\\]|{_UNCLOSED})"),
    ("$$", rf"\$\$(?:{_FORMULA}\$\$|{_UNCLOSED})"),
    # Not prices or variables: "$5 and $10", "5$, or 10$", "$HOME and $PATH".
    ("$", rf"\$(?<!\d\$)(?![\s\d])[^$\n{BLOCK_END}]{{1,300}}+(?<!\s)\$(?![A-Za-z0-9])"),
]
_DELIMITERS = r"^(?:\$+|\\[(\[])|(?:\$\$?|\\[)\]])$"
_TEX_SIGN = r"[\\^_={<>+]"
# Three words in a row, or a script that TeX has only inside a command.
_PROSE = r"[^\W\d]{2,20}(?:[,.]?\s+[^\W\d]{2,20}){2}|[^\W\x00-\u03ff]"
_STACKED_MARKS = r"([^\w\s]{30})[^\w\s]+"  # composing them takes time as their square


def normalize(text: str) -> str:
    """Compose Hangul and accents, narrow full-width forms, and drop what cannot be read."""
    for wide, narrow in ("，,", "（(", "）)"):  # so common that this saves time
        text = text.replace(wide, narrow)
    return unicodedata.normalize("NFC", re.sub(_UNUSUAL_RUN, _plain_run, text))


def clean(text: str, *, math: bool = True) -> str:
    """Normalise, and take out shortcodes, addresses and, if it may hold any, TeX."""
    if not text:
        return ""
    text = without_shortcodes(normalize(text))
    for literal, pattern in _NOT_PROSE:
        if literal in text:
            text = re.sub(pattern, " ", text)
    return replace_math(text, lambda _: " ") if math else text


def replace_math(text: str, replacement: Callable[[str], str]) -> str:
    """Each formula, with its delimiters: "$$x^2$$", but not "$$ is the id, so use $$"."""

    def replace(delimited: re.Match[str]) -> str:
        inside = re.sub(_DELIMITERS, "", delimited[0])
        is_unclosed = delimited.groupdict().get("prose") is not None
        is_prose = not re.search(_TEX_SIGN, inside) and re.search(_PROSE, inside)
        return delimited[0] if is_unclosed or is_prose else replacement(delimited[0])

    for literal, pattern in _MATH:
        if literal in text:
            text = re.sub(pattern, replace, text)
    return text


def _plain_run(run: re.Match[str]) -> str:
    plain = "".join(map(_plain, run[0]))
    return re.sub(_STACKED_MARKS, r"\1", plain) if len(plain) > 30 else plain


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
