"""Runs Pelican as far as the lists, and no further."""

import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from typing import Any

import pelican
from pelican import signals
from pelican.plugins._utils import get_namespace_plugins, get_plugin_name
from pelican.settings import read_settings

from .. import plugin
from ..articles import language_of
from ..pipeline import Pipeline
from ..records import SetupError
from .blog import Blog
from .rendered import RenderedFiles


class _BeforeWritingError(Exception):
    pass


def load(settings_file: str | None, overrides: Sequence[str], content: str | None) -> Blog:
    if not settings_file and Path(pelican.DEFAULT_CONFIG_NAME).is_file():
        settings_file = pelican.DEFAULT_CONFIG_NAME
    if not (settings_file or overrides or content):
        raise SetupError("There is no pelicanconf.py here. Go to the site's folder, or use -s.")
    pelican.log.init(logging.ERROR)
    plugin.logger.setLevel(logging.WARNING)
    pipelines: list[tuple[str, Pipeline]] = []

    def keep(generator: Any, pipeline: Pipeline) -> None:
        pipelines.append((language_of(generator.settings["DEFAULT_LANG"]), pipeline))

    # Plugins may print, and may write to OUTPUT_PATH long before Pelican does.
    with redirect_stdout(sys.stderr), TemporaryDirectory() as output:
        settings = _read_settings(settings_file, overrides, content, output)
        rendered = RenderedFiles(settings)
        with (
            signals.readers_init.connected_to(rendered.serve),
            plugin.related.connected_to(keep),
            pelican.log.console.status("Reading the site..."),
        ):
            settings["PELICAN_CLASS"](settings).run()
        rendered.save()
    if not any(pipeline.posts for _, pipeline in pipelines):
        raise SetupError(f"There are no posts in {settings['PATH']}.")
    return Blog(str(settings["SITENAME"]), pipelines)


def _read_settings(
    file: str | None, overrides: Sequence[str], content: str | None, output: str
) -> dict[str, Any]:
    try:
        arguments = pelican.parse_arguments([*filter(None, [content]), "-e", *overrides])
        override = {**pelican.get_config(arguments), "OUTPUT_PATH": output}
        settings: dict[str, Any] = read_settings(file, override)
    except Exception as error:  # a settings file is a program
        raise SetupError(f"Cannot read the settings: {type(error).__name__}: {error}") from error
    plugins = settings["PLUGINS"]
    plugins = list(get_namespace_plugins() if plugins is None else plugins)
    if plugin.NAME not in (p if isinstance(p, str) else get_plugin_name(p) for p in plugins):
        plugins.append(plugin.NAME)
    return settings | {
        "PLUGINS": plugins,
        "PELICAN_CLASS": _without_output(settings["PELICAN_CLASS"]),
        "CACHE_CONTENT": False,
        "LOAD_CONTENT_CACHE": False,
    }


def _without_output(site_class: Any) -> type:
    """i18n_subsites makes its subsites of the same class, when a writer is asked for."""
    base = resolve_name(site_class) if isinstance(site_class, str) else site_class

    def run(site: Any) -> None:
        site.delete_outputdir = False
        with suppress(_BeforeWritingError):
            base.run(site)

    def get_writer(site: Any) -> None:
        base._get_writer(site)
        raise _BeforeWritingError

    return type(base.__name__, (base,), {"run": run, "_get_writer": get_writer})
