"""`report`: one page about all the published posts' lists, and what to do about them."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ...facts.copies import NEAR_COPY
from ...terminal import progress_bar
from ..blog import Blog
from ..printing import stderr
from .cards import Cards
from .influences import repeated_text, series

CROWDED = 4  # times the length of a list


def to_html(blog: Blog) -> bytes:
    entries = [entry for entry in blog.entries if entry.post.published]
    place = {entry.post.file: number for number, entry in enumerate(entries)}
    pipelines = [pipeline for pipeline in blog.pipelines if pipeline.posts]
    with progress_bar(stderr) as progress:
        cards = {each: Cards(each, place, progress) for each in pipelines}
    data = {
        "minimum": blog.settings.min_score,
        "most": blog.settings.max_posts,
        "crowded": CROWDED * max(blog.settings.max_posts, 1),
        "posts": [cards[entry.pipeline].card(entry.index) for entry in entries],
        "repeated": repeated_text(pipelines),
        "series": series([each.model for each in pipelines], place),
    }
    jinja = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = jinja.get_template("report.html").render(
        name=blog.name, settings=blog.settings, data=data, near_copy=NEAR_COPY
    )
    return page.encode(errors="replace")
