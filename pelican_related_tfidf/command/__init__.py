"""The `pelican-related-tfidf` command. Imports wait for a subcommand, so --help is instant."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from ..records import SetupError

if TYPE_CHECKING:
    from .blog import Blog


_ReadBlog = Callable[[], "Blog"]
_TAKE_SEVERAL = (["-e"], ["--extra-settings"], ["--try"])


class _PelicanStyleGroup(click.Group):
    """Takes options before the subcommand too, and several settings after one -e."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        for arg in args:
            if spelled_out[-2:-1] in _TAKE_SEVERAL and re.match(r"\w+=", arg):
                spelled_out.append(spelled_out[-2])
            spelled_out.append(arg)
        if (place := self._place_of_subcommand(spelled_out)) is not None:
            spelled_out.insert(0, spelled_out.pop(place))
        return super().parse_args(ctx, spelled_out)

    def _place_of_subcommand(self, args: list[str]) -> int | None:
        """The first argument that is neither an option nor an option's value."""
        take_a_value = {
            name
            for command in self.commands.values()
            for option in command.params
            if isinstance(option, click.Option) and not option.is_flag
            for name in option.opts
        }
        remaining = enumerate(args)
        for place, arg in remaining:
            if arg in take_a_value:
                next(remaining, None)
            elif not arg.startswith("-"):
                return place
        return None


@click.group(cls=_PelicanStyleGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pelican-related-tfidf")
def main() -> None:
    """See why posts are related, and how good the lists are.

    Run it where you run pelican. It never touches the site's output.
    A POST is a slug, a source path or a file's name.
    """


def _reads_site(function: Callable[..., None]) -> Callable[..., None]:
    """Adds Pelican's options to a subcommand, and gives it a way to read the blog instead."""

    @click.option(
        "-s",
        "--settings",
        type=click.Path(exists=True, dir_okay=False),
        help="The settings file.  [default: pelicanconf.py]",
    )
    @click.option(
        "-e",
        "--extra-settings",
        multiple=True,
        metavar="NAME=JSON",
        help="Override a setting, as pelican -e does.",
    )
    @click.option(
        "--content",
        type=click.Path(exists=True, file_okay=False),
        help="The content folder, if the settings have no PATH.",
    )
    @functools.wraps(function)
    def command(
        settings: str | None, extra_settings: tuple[str, ...], content: str | None, **options: Any
    ) -> None:
        from ..adapter.loading import load
        from .blog import Blog
        from .printing import stderr, text

        try:
            function(lambda: Blog(load(settings, extra_settings, content)), **options)
        except SetupError as error:
            raise click.ClickException(text(str(error), stderr).plain) from error

    return command


@main.command()
@_reads_site
@click.argument("post")
def show(read: _ReadBlog, post: str) -> None:
    """Show a post's terms, related posts and suggested tags."""
    from .show_post import print_post

    print_post(read().find(post))


@main.command()
@_reads_site
@click.argument("post")
@click.argument("other", metavar="POST")
def explain(read: _ReadBlog, post: str, other: str) -> None:
    """Say why the second post is, or is not, on the first's list."""
    from .explain_pair import print_pair

    blog = read()
    entry = blog.find(post)
    print_pair(entry, blog.find(other, near=entry))


@main.command()
@_reads_site
@click.argument("post", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print them all, as JSON.")
def links(read: _ReadBlog, post: str | None, as_json: bool) -> None:
    """Show phrases that could link to another post: in POST and to it, or on the whole site."""
    from .links import print_for_post, print_for_site, suggestions_for, to_json

    blog = read()
    entry = blog.find(post) if post else None
    suggestions = suggestions_for(blog, entry)
    if as_json:
        click.echo(to_json(suggestions))
    elif entry:
        print_for_post(blog, entry.post, suggestions)
    else:
        print_for_site(blog, suggestions)


@main.command()
@_reads_site
@click.option("--top", default=5, type=click.IntRange(1), show_default=True, help="Neighbours.")
@click.option("-a", "--analyzer", "analyzers", multiple=True, help="One to compare; repeatable.")
@click.option("-w", "--weighting", "weightings", multiple=True, help="One to compare; repeatable.")
def evaluate(
    read: _ReadBlog, top: int, analyzers: tuple[str, ...], weightings: tuple[str, ...]
) -> None:
    """Grade the lists against your own categories, tags and links."""
    from .evaluation import print_grades

    print_grades(read(), top, analyzers, weightings)


@main.command()
@_reads_site
@click.option("--unpublished", is_flag=True, help="Include drafts and hidden posts.")
def export(read: _ReadBlog, unpublished: bool) -> None:
    """Print all lists, scores and terms as JSON."""
    from .json_export import to_json

    click.echo(to_json(read(), unpublished=unpublished))


@main.command()
@_reads_site
@click.argument("old", metavar="[OLD.json]", type=click.File("rb"), required=False)
@click.option(
    "--try", "trials", multiple=True, metavar="NAME=JSON", help="A setting to try; repeatable."
)
def diff(read: _ReadBlog, old: BinaryIO | None, trials: tuple[str, ...]) -> None:
    """Show the picks gained and lost since an export, or under other settings."""
    from .diff import lists_of, print_changes, print_since, read_export
    from .trying import read_trials, under

    if not (old or trials):
        raise click.UsageError("Give the file of an earlier export, or --try NAME=JSON.")
    export = read_export(old.read(), old.name) if old else None
    tried = read_trials(trials)
    blog = read()
    changed = under(tried, blog) if tried else blog
    if export:
        print_since(*export, changed)
    else:
        print_changes(lists_of(blog), lists_of(changed))


@main.command()
@_reads_site
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def report(read: _ReadBlog, output: Path) -> None:
    """Write one searchable HTML page about all the lists."""
    from .report import to_html

    page = to_html(read())
    try:
        output.write_bytes(page)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from error
