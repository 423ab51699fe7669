"""All that patches Pelican or a plugin, or leans on private names. Look here after an upgrade."""

import logging
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pkgutil import resolve_name
from typing import Any

import pelican
import pelican.readers
from jinja2 import BaseLoader, ChoiceLoader, Environment
from pelican.contents import Article, Content, Page, Static
from pelican.log import console
from pelican.plugins._utils import get_namespace_plugins, get_plugin_name

from ..records import SetupError
from ..terminal import printable


def raw_html(content: Content) -> str:
    """Reading `content.content` would memoise it before {filename} links can be resolved."""
    return str(content._content or "")


def static_url(static: Static) -> str:
    """Reading `static.url` would keep a later {attach} from moving the file."""
    return str(super(Static, static).url)


@contextmanager
def ending_with(content: Content, mark: str) -> Iterator[None]:
    """While this lasts, `content.content` ends with the mark. Its summary does not."""
    text, _ = content.content or "", content.summary  # or it could be memoised with the mark
    content.get_content = lambda _: text + mark
    try:
        yield
    finally:
        del content.get_content


class _Attribute:
    """Like a property, but a value that metadata or a plugin sets takes its place."""

    def __init__(self, get: Callable[[Content], object]) -> None:
        self._get = get

    def __get__(self, content: Content | None, owner: type) -> object:
        return self if content is None else self._get(content)


def add_attribute(name: str, get: Callable[[Content], object]) -> None:
    for kind in (Article, Page):
        setattr(kind, name, _Attribute(get))


def around_each_run(
    site: pelican.Pelican, context: Callable[[], AbstractContextManager[None]]
) -> None:
    """No signal tells of a build that fails."""
    run = site.run

    def run_inside() -> Any:
        with context():
            return run()

    site.run = run_inside


def around_each_render(
    env: Environment, wrapper: Callable[[Mapping[str, Any], Callable[[], str]], str]
) -> None:
    """Give the wrapper a template's context and a way to render it. No signal comes in time."""
    base = env.template_class

    def render(template: Any, *arguments: Any, **names: Any) -> str:
        context = dict(*arguments, **names)
        return wrapper(context, lambda: base.render(template, context))

    env.template_class = type(base.__name__, (base,), {"render": render})


def append_loader(env: Environment, loader: BaseLoader) -> None:
    if isinstance(env.loader, ChoiceLoader):
        env.loader.loaders = [*env.loader.loaders, loader]
    else:  # a plugin has replaced Pelican's
        env.loader = ChoiceLoader([*filter(None, [env.loader]), loader])


def disconnect_related_posts(site: pelican.Pelican) -> bool:
    """Whether pelican-related-posts was enabled. It would crash on metadata that we accept."""
    for name, plugin in zip(site.settings["PLUGINS"], site.plugins, strict=False):
        if name.rpartition(".")[2] == "related_posts" and hasattr(plugin, "add_related_posts"):
            pelican.signals.article_generator_finalized.disconnect(plugin.add_related_posts)
            return True
    return False


def exclude_from_search(generators: Iterable[object], selector: str) -> None:
    """From pelican-search's index. Its options are copied, since they are the user's settings."""
    for generator in generators:
        if type(generator).__name__ == "SearchSettingsGenerator":
            options = vars(generator).get("input_options", {})
            both = ", ".join(filter(None, [options.get("exclude_html_selector"), selector]))
            vars(generator)["input_options"] = options | {"exclude_html_selector": both}


def is_autoreloading() -> bool:
    """The settings do not say, and the command line has many ways to."""
    frames = traceback.walk_stack(None)
    return any(frame.f_code is pelican.autoreload.__code__ for frame, _ in frames)


def hide_our_tracebacks() -> None:
    logging.getLogger("pelican").addFilter(_hide_traceback)


def _hide_traceback(record: logging.LogRecord) -> bool:
    """A log filter: Pelican's traceback for a stopped build would bury our message."""
    if record.exc_info and isinstance(record.exc_info[1], SetupError):
        record.msg, record.args = printable(record.getMessage(), console.encoding), ()
        record.exc_info = None
    return True


def plugins_by_name(settings: dict[str, Any]) -> list[tuple[str, object]]:
    """The entries of PLUGINS, or those that Pelican would discover."""
    plugins = get_namespace_plugins() if settings["PLUGINS"] is None else settings["PLUGINS"]
    return [(each if isinstance(each, str) else get_plugin_name(each), each) for each in plugins]


@contextmanager
def markdown_class(replacement: type) -> Iterator[None]:
    """Have Pelican's Markdown reader convert with this class."""
    original, pelican.readers.Markdown = pelican.readers.Markdown, replacement
    try:
        yield
    finally:
        pelican.readers.Markdown = original


@contextmanager
def watching_reads(before: Callable[[], None], after: Callable[[Content], None]) -> Iterator[None]:
    """Call these around the reading of each file. No signal tells of a file that is skipped."""
    original = pelican.readers.Readers.read_file

    def read_file(*arguments: Any, **options: Any) -> Content:
        before()
        content = original(*arguments, **options)
        after(content)
        return content

    pelican.readers.Readers.read_file = read_file
    try:
        yield
    finally:
        pelican.readers.Readers.read_file = original


class _BeforeWritingError(Exception):
    pass


def without_output(site_class: Any) -> type:
    """A PELICAN_CLASS that stops when it has asked for a writer, as i18n_subsites needs it to."""
    base = resolve_name(site_class) if isinstance(site_class, str) else site_class

    def run(site: Any) -> None:
        site.delete_outputdir = False
        with suppress(_BeforeWritingError):
            base.run(site)

    def get_writer(site: Any) -> None:
        base._get_writer(site)
        raise _BeforeWritingError

    return type(base.__name__, (base,), {"run": run, "_get_writer": get_writer})
