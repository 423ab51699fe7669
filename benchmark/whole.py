"""One whole first build: `python -m benchmark.whole SCRATCH_FOLDER CASE`, in a site's folder."""

import logging
import sys
from pathlib import Path
from typing import Any

from pelican import Pelican
from pelican.settings import read_settings

NO_PLUGIN, PEER = "no plugin", "MeCab peer"
OWN_LOOP, INSERTED, CARDS = "the theme's own loop", "inserted list", "cards"

_LOOP = """{% extends "!theme/article.html" %}{% block content %}{{ super() }}
{% for post in article.related_posts %}<a href="/{{ post.url }}">{{ post.title }}</a>{% endfor %}
{% endblock %}"""


def _title(post: Any, *_: object) -> str:
    return str(post.title)


def main(scratch: str, case: str) -> None:
    logging.disable(logging.WARNING)
    folders = {"CACHE_PATH": f"{scratch}/cache", "OUTPUT_PATH": f"{scratch}/output"}
    settings = read_settings("pelicanconf.py", folders | {"LOAD_CONTENT_CACHE": False})
    others = [each for each in settings["PLUGINS"] or () if "related_tfidf" not in str(each)]
    added = {NO_PLUGIN: [], PEER: ["benchmark.peer"]}.get(case, ["pelican_related_tfidf"])
    settings["PLUGINS"] = others + added
    settings["RELATED_TFIDF_SHOW"] = ["date", "summary", "image", "terms"] if case == CARDS else []
    # These, and an empty include, keep a theme that was written for the plugin working without it.
    if case in (NO_PLUGIN, PEER):
        settings["JINJA_FILTERS"] |= dict.fromkeys(["plain_title", "related_heading"], _title)
        settings["JINJA_TESTS"] |= {"korean": lambda post: post.lang == "ko"}
    templates = {NO_PLUGIN: {}, PEER: {"article.html": _LOOP}, OWN_LOOP: {"article.html": _LOOP}}
    if case in templates:
        for name, source in (templates[case] | {"related_posts.html": ""}).items():
            Path(scratch, name).write_text(source, "utf-8")
        settings["THEME_TEMPLATES_OVERRIDES"] = [scratch, *settings["THEME_TEMPLATES_OVERRIDES"]]
    Pelican(settings).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
