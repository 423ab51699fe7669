"""`links`: where an author's own words could link to their other posts."""

import json
from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from ...records import Post
from ..blog import Blog, Entry
from ..printing import say, stdout, text
from .suggestions import LinkSuggester, Suggestion, best_first
from .syntaxes import address_of

SHOWN = 20  # for the whole site
_AROUND = 80  # characters of a sentence on each side of its phrase


def suggestions_for(blog: Blog, entry: Entry | None) -> list[Suggestion]:
    """Those in and to one post, or else the whole site's."""
    found = []
    for subsite in blog.subsites:
        at_home = [each for each in blog.entries if each.pipeline is subsite.pipeline]
        published = [each.index for each in at_home if each.post.published]
        posts, suggester = subsite.pipeline.posts, LinkSuggester(subsite)
        everyone = range(len(posts))
        if entry:
            found += suggester.suggest([each.index for each in at_home if each == entry], everyone)
            found += suggester.suggest(
                published, [n for n in everyone if posts[n].file == entry.post.file]
            )
        else:
            found += suggester.suggest(published, everyone)
    return sorted(found, key=best_first)


def to_json(suggestions: Sequence[Suggestion]) -> bytes:
    described = [
        {
            "path": each.post.file,
            "line": each.line,
            "phrase": each.phrase,
            "target": each.target.file,
            "link": each.link,
        }
        for each in suggestions
    ]
    return json.dumps(described, ensure_ascii=False, indent=2).encode(errors="backslashreplace")


def print_for_site(blog: Blog, suggestions: Sequence[Suggestion]) -> None:
    say(f"Phrases that could link to another post: {len(suggestions) or 'none'}.", "bold")
    _print_each(blog, suggestions[:SHOWN])
    if len(suggestions) > SHOWN:
        say()
        say(f"There are {len(suggestions) - SHOWN} more. Name a post, or use --json for all.")


def print_for_post(blog: Blog, post: Post, suggestions: Sequence[Suggestion]) -> None:
    outgoing = [each for each in suggestions if each.post.file == post.file]
    incoming = [each for each in suggestions if each.target.file == post.file]
    say(post.title, "bold")
    say()
    say(f"Phrases in it that could link to other posts: {len(outgoing) or 'none'}.", "bold")
    _print_each(blog, outgoing)
    say()
    none = "none" if post.published else "none until it is published"
    say(f"Phrases in other posts that could link to it: {len(incoming) or none}.", "bold")
    _print_each(blog, incoming)


def _print_each(blog: Blog, suggestions: Sequence[Suggestion]) -> None:
    files = {name: path for each in blog.subsites for name, (path, _) in each.sources.items()}
    for each in suggestions:
        file = files[each.post.file]
        file = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
        say()
        _print_line(text(f"{file}:{each.line}" if each.line else str(file), style="dim"))
        _print_line(text("  ") + _marked(each))
        _print_line(text(f"  To:      {each.target.title}"))
        if each.link:
            _print_line(text(f"  Replace: {each.phrase}"))
            _print_line(text(f"  With:    {each.link}"))
        else:
            _print_line(text(f"  Address: {address_of(each.target.file)}"))


def _marked(suggestion: Suggestion) -> Text:
    anchor = suggestion.anchor
    before, after = anchor.sentence[: anchor.start], anchor.sentence[anchor.end :]
    before = before if len(before) <= _AROUND else "..." + before[-_AROUND:]
    after = after if len(after) <= _AROUND else after[:_AROUND] + "..."
    return text(before) + text(f">>{anchor.phrase}<<", style="bold") + text(after)


def _print_line(line: Text) -> None:
    """The terminal wraps it, so that it is copied as one line."""
    stdout.print(line, soft_wrap=True)
