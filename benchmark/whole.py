"""One whole first build: `python -m benchmark.whole SCRATCH_FOLDER CASE`, in a site's folder."""

import logging
import sys
from pathlib import Path

from pelican import Pelican
from pelican.settings import read_settings

NO_PLUGIN, PEER = "no plugin", "MeCab peer"
OWN_LOOP, INSERTED, CARDS = "the theme's own loop", "inserted list", "cards"

_LOOP = """{% extends "!theme/article.html" %}{% block content %}{{ super() }}
{% for post in article.related_posts %}<a href="/{{ post.url }}">{{ post.title }}</a>{% endfor %}
{% endblock %}"""


def main(scratch: str, case: str) -> None:
    logging.disable(logging.WARNING)
    folders = {"CACHE_PATH": f"{scratch}/cache", "OUTPUT_PATH": f"{scratch}/output"}
    # The site's own theme may need the plugin, or show the list its own way.
    theme = {"THEME": "simple", "THEME_TEMPLATES_OVERRIDES": [scratch], "TEMPLATE_PAGES": {}}
    fixed = {"DIRECT_TEMPLATES": ["index"], "LOAD_CONTENT_CACHE": False}
    settings = read_settings("pelicanconf.py", folders | theme | fixed)
    others = [each for each in settings["PLUGINS"] or () if "related_tfidf" not in str(each)]
    added = {NO_PLUGIN: [], PEER: ["benchmark.peer"]}.get(case, ["pelican_related_tfidf"])
    settings["PLUGINS"] = others + added
    settings["RELATED_TFIDF_SHOW"] = ["date", "summary", "image", "terms"] if case == CARDS else []
    if case in (OWN_LOOP, PEER):
        Path(scratch, "article.html").write_text(_LOOP, "utf-8")
    Pelican(settings).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
