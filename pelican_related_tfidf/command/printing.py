"""Printing, with an author's words kept as text."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..terminal import printable

stdout = Console(highlight=False)
stderr = Console(stderr=True, highlight=False)
if not stdout.is_terminal:
    stdout.width = 1000  # a row is one line, for grep


def text(words: str, console: Console = stdout, style: str = "") -> Text:
    return Text(printable(words, console.encoding), style)


def say(words: str = "", style: str = "") -> None:
    stdout.print(text(words, style=style))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(
        box=box.SIMPLE_HEAD if stdout.is_terminal else None, show_edge=False, pad_edge=False
    )
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(text, row))
    say()
    stdout.print(table)
