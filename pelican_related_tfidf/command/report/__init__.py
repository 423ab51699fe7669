"""`report`: one page about all the published posts' lists, and what to do about them."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ...facts.copies import NEAR_COPY
from ...facts.names import Directory
from ...settings import NO_MAXIMUM, Settings
from ...terminal import progress_bar
from ..blog import Blog
from ..printing import stderr
from .cards import Cards
from .influences import repeated_text, series

CROWDED = 4  # times the length of a list


def to_html(blog: Blog) -> bytes:
    entries = [entry for entry in blog.entries if entry.post.published]
    place = {entry.post.file: number for number, entry in enumerate(entries)}
    subsites = [subsite for subsite in blog.subsites if subsite.pipeline.posts]
    pipelines = [subsite.pipeline for subsite in subsites]
    whole_site = Directory([entry.post for entry in blog.entries])
    with progress_bar(stderr) as progress:
        cards = {each.pipeline: Cards(each, place, whole_site, progress) for each in subsites}
        posts = [cards[entry.pipeline].card(entry.index) for entry in entries]
    has_maximum = blog.settings.max_posts < NO_MAXIMUM
    longest = blog.settings.max_posts if has_maximum else Settings().max_posts
    data = {
        "minimum": blog.settings.min_score,
        "most": blog.settings.max_posts,
        "least": min(blog.settings.min_posts, blog.settings.max_posts),
        "crowded": CROWDED * max(longest, 1),
        "posts": posts,
        "repeated": repeated_text(pipelines),
        "series": series([each.model for each in pipelines], place),
    }
    jinja = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = jinja.get_template("report.html").render(
        name=blog.name,
        settings=blog.settings,
        data=data,
        near_copy=NEAR_COPY,
        has_maximum=has_maximum,
    )
    return page.encode(errors="replace")
