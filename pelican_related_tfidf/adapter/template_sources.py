"""What a site's templates say of the lists, as far as their sources can be read."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, TemplateError

from .templating import INCLUDE

_names_a_list = re.compile("related_(?:posts|matches)").search


def mentions(env: Environment, settings: Mapping[str, Any]) -> set[str]:
    """The names and strings of their code that name the lists or the include.

    A comment or a CSS class of that name does not count.
    """
    found = set()
    for source in filter(_names_a_list, _sources(env, settings)):
        with suppress(TemplateError):
            code = (text for _, kind, text in env.lex(source) if kind in ("name", "string"))
            found |= {text.strip("\"'") for text in code if _names_a_list(text)}
    return found


def _sources(env: Environment, settings: Mapping[str, Any]) -> Iterator[str]:
    """Of all templates but the include, of which a site may have its own version."""
    for name in set(_names(env.loader)):
        if env.loader and Path(name).name != INCLUDE:
            with suppress(OSError, ValueError, TemplateError):  # an image, say
                yield env.loader.get_source(env, name)[0]
    for name in settings["TEMPLATE_PAGES"]:
        with suppress(OSError, ValueError):
            yield Path(settings["PATH"], name).read_text("utf-8")


def _names(loader: BaseLoader | None) -> Iterator[str]:
    if isinstance(loader, ChoiceLoader):
        for each in loader.loaders:
            yield from _names(each)
    elif loader:
        with suppress(TypeError):  # how a loader says that it cannot list its templates
            yield from loader.list_templates()
