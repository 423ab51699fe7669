"""Runs Pelican as far as the lists, and no further."""

import logging
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pelican
import pelican.settings

from ..pipeline import Pipeline
from ..records import SetupError
from . import plugin
from .build import cache_for
from .internals import plugins_by_name, without_output
from .messages import NAME, log, logger
from .posts import language_of
from .rendered import Conversions
from .site import Site


class Subsite(NamedTuple):
    """A site, or one of the builds that i18n_subsites makes of it."""

    language: str
    settings: Mapping[str, Any]
    pipeline: Pipeline
    sources: dict[str, tuple[Path, str]]  # each post's full path and its reader, by its file


def load(settings_file: str | None, overrides: Sequence[str], content: str | None) -> list[Subsite]:
    """The main site first."""
    if not settings_file and Path(pelican.DEFAULT_CONFIG_NAME).is_file():
        settings_file = pelican.DEFAULT_CONFIG_NAME
    if not (settings_file or overrides or content):
        raise SetupError("There is no pelicanconf.py here. Go to the site's folder, or use -s.")
    pelican.log.init(logging.ERROR)
    logger.setLevel(logging.WARNING)
    subsites: list[Subsite] = []

    def keep(site: Site, pipeline: Pipeline) -> None:
        sources = {
            post.file: (Path(content.source_path or ""), str(content.metadata.get("reader")))
            for post, content in zip(site.posts, site.contents(site.posts), strict=True)
        }
        language = language_of(site.settings["DEFAULT_LANG"])
        subsites.append(Subsite(language, site.settings, pipeline, sources))

    # Plugins may print, and may write to OUTPUT_PATH long before Pelican does.
    with redirect_stdout(sys.stderr), TemporaryDirectory() as output:
        settings = _read_settings(settings_file, overrides, content, output)
        conversions = Conversions(cache_for(settings))
        with (
            conversions.reused(),
            plugin.related.connected_to(keep),
            pelican.log.console.status("Reading the site..."),
        ):
            settings["PELICAN_CLASS"](settings).run()
    if not any(each.pipeline.posts for each in subsites):
        raise SetupError(f"There are no posts in {settings['PATH']}.")
    conversions.save(subsites[0].pipeline)
    warn_of_idle_exclusions(subsites)
    return subsites


def warn_of_idle_exclusions(subsites: Sequence[Subsite]) -> None:
    idle = (set(each.pipeline.result.idle_exclusions) for each in subsites)
    with redirect_stdout(sys.stderr):
        for entry in sorted(set.intersection(*idle)):
            log(logging.WARNING, plugin.idle_exclusion(entry))


def _usual_content_folder(file: str | None, settings: dict[str, Any]) -> Path | None:
    """`content`, if the site leaves it to `pelican content` to say where its posts are."""
    usual = Path(file or pelican.DEFAULT_CONFIG_NAME).absolute().with_name("content")
    if not usual.is_dir() or Path(settings["PATH"]) == usual:
        return None
    in_file = pelican.settings.get_settings_from_file(file) if file else {}
    says_where = "PATH" in in_file or any(
        Path(path).parts[:1] == ("content",) for path in settings["ARTICLE_PATHS"]
    )
    return None if says_where else usual


def _read_settings(
    file: str | None, overrides: Sequence[str], content: str | None, output: str
) -> dict[str, Any]:
    try:
        arguments = pelican.parse_arguments([*filter(None, [content]), "-e", *overrides])
        override = {**pelican.get_config(arguments), "OUTPUT_PATH": output}
        settings: dict[str, Any] = pelican.settings.read_settings(file, override)
        if "PATH" not in override and (usual := _usual_content_folder(file, settings)):
            message = f"PATH is not set, so this reads {usual}. For another folder, use --content."
            log(logging.WARNING, message)
            settings = pelican.settings.read_settings(file, override | {"PATH": str(usual)})
    except Exception as error:  # a settings file is a program
        raise SetupError(f"Cannot read the settings: {type(error).__name__}: {error}") from error
    if not isinstance(settings["CACHE_PATH"], str | os.PathLike):
        raise SetupError(
            f"CACHE_PATH must be a folder, not {settings['CACHE_PATH']!r}. "
            "For no cache, use -e RELATED_TFIDF_CACHE=false."
        )
    # This copy of the plugin takes the place of any other, since it is the one that we listen to.
    plugins = [NAME if plugin.is_ours(name) else p for name, p in plugins_by_name(settings)]
    if NAME not in plugins:
        plugins.append(NAME)
        message = f'The site\'s builds make no lists: add "{NAME}" to PLUGINS.'
        log(logging.WARNING, message)
    return settings | {
        "PLUGINS": plugins,
        "PELICAN_CLASS": without_output(settings["PELICAN_CLASS"]),
        "CACHE_CONTENT": False,
        "LOAD_CONTENT_CACHE": False,
    }
