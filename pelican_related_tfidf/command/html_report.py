"""`report`: one page about all the published posts' lists."""

from collections import Counter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ..terminal import progress_bar
from .blog import Blog, Entry
from .printing import stderr

BARS = 50
NEAR_DUPLICATE = 0.9
CROWDED = 4  # times the length of a list


def to_html(blog: Blog) -> bytes:
    blog.explain_all()
    entries = [entry for entry in blog.entries if entry.post.published]
    place = {entry.post.path: index for index, entry in enumerate(entries)}
    with progress_bar(stderr) as progress:
        unfiltered = {
            pipeline: pipeline.unpinned_lists(pipeline.settings._replace(min_score=0), progress)
            for pipeline in blog.pipelines
        }

    offered = Counter(entry.pipeline.posts[n].path for entry in entries for n, _, _ in entry.picks)
    nearest = [unfiltered[entry.pipeline][entry.index] for entry in entries]
    bars = Counter(
        min(int(score * BARS), BARS - 1) for picks in nearest for score in picks.values()
    )

    def describe(entry: Entry, nearest: dict[int, float]) -> dict[str, object]:
        posts, (top_terms, shared_terms) = entry.pipeline.posts, entry.explanation
        return {
            "title": entry.post.title,
            "path": entry.post.path,
            "offered": offered[entry.post.path],
            "terms": top_terms,
            "related": [
                [place[posts[other].path], round(score, 3), pinned, terms]
                for (other, score, pinned), terms in zip(entry.picks, shared_terms, strict=True)
            ],
            "twins": [
                place[posts[n].path] for n, score in nearest.items() if score >= NEAR_DUPLICATE
            ],
        }

    jinja = Environment(loader=FileSystemLoader(Path(__file__).parent / "page"), autoescape=True)
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = jinja.get_template("report.html").render(
        name=blog.name,
        settings=blog.settings,
        posts=list(map(describe, entries, nearest)),
        bars=[bars[bar] for bar in range(BARS)],
        crowded=CROWDED * max(blog.settings.max_posts, 1),
        near_duplicate=NEAR_DUPLICATE,
    )
    return page.encode(errors="replace")
