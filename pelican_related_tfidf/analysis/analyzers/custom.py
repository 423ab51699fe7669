"""A site's own analyser, named as "module:function"."""

import hashlib
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path

from ...text.cleaning import normalize
from ..tokens import Context, Word, fold
from . import Analyzer

_Function = Callable[[str], Iterable[str]]


def source_digest(name: str) -> str:
    try:
        return hashlib.sha256(Path(_find(name).origin or "").read_bytes()).hexdigest()
    except Exception:  # finding a module runs its package; `load` reports the failure
        return ""


def load(name: str) -> Analyzer:
    function = _function(name, source_digest(name))

    def split(text: str) -> list[str]:
        result = function(text.strip()) if text.strip() else []
        terms = list(result)
        if isinstance(result, str) or not all(isinstance(term, str) for term in terms):
            raise TypeError(f"it must return a list of strings, not {result!r:.60}")
        return terms

    return Analyzer(split, _words, takes_paragraphs=True)


def _words(term: str, _: Context) -> list[Word]:
    # Nothing says that two terms stood side by side, so a gap follows each.
    text = " ".join(normalize(term).split())
    return [[text], []] if fold(text) else []


def _find(name: str) -> ModuleSpec:
    module = name.partition(":")[0]
    if spec := find_spec(module):
        return spec
    raise ModuleNotFoundError(f"no module named {module!r}")


@cache
def _function(name: str, _source_digest: str) -> _Function:
    """Run the source as it is now: under --autoreload, an import would give the old one."""
    spec = _find(name)
    module = sys.modules.setdefault(spec.name, module_from_spec(spec))
    if spec.origin and spec.origin.endswith(".py"):
        exec(compile(Path(spec.origin).read_bytes(), spec.origin, "exec"), vars(module))
    function: _Function = getattr(module, name.partition(":")[2])
    return function
