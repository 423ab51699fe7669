"""What templates get besides the attributes: an include and its helpers."""

import re
from pathlib import Path

from jinja2 import FileSystemLoader
from pelican.contents import Content
from pelican.generators import Generator

from .internals import raw_html
from .posts import language_of, plain_title


def add_templates(generator: Generator) -> None:
    # Last, so that a theme's own file of the same name wins.
    generator.env.loader.loaders.append(FileSystemLoader(Path(__file__).parent / "templates"))
    generator.env.filters.setdefault("plain_title", plain_title)
    generator.env.tests.setdefault("korean", _is_korean)


def _is_korean(content: Content) -> bool:
    """By its text if it declares no language: Pelican's default is English."""
    if (language := language_of(str(content.lang))) == "ko" or "lang" in content.metadata:
        return language == "ko"
    words = re.sub(r"<[^<>]*>", " ", f"{content.title} {raw_html(content)}").split()[:500]
    return 5 * sum(bool(re.search("[가-힣\u1100-\u1112]", word)) for word in words) > len(words)
