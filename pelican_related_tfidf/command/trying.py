"""`diff --try`: the blog as it would be under other settings."""

import json
from collections.abc import Mapping, Sequence

from ..adapter.loading import warn_of_idle_exclusions
from ..records import SetupError, is_in_corpus
from ..settings import NAMES, nearest_name, read_settings
from ..terminal import progress_bar
from .blog import Blog
from .printing import stderr


def read_trials(assignments: Sequence[str]) -> dict[str, object]:
    """The settings in these NAME=JSON, or SetupError."""
    tried = {}
    for assignment in assignments:
        name, _, value = assignment.partition("=")
        if name not in NAMES:
            nearest = f"The nearest is {nearest_name(name)}."
            raise SetupError(
                f"--try takes this plugin's settings, and {name!r} is not one. {nearest}"
            )
        try:
            tried[name] = json.loads(value)
        except ValueError as error:
            examples = """0.3, true, null, '"text"' or '["a", "b"]'"""
            raise SetupError(
                f"--try {name}= needs JSON, like {examples}; not {value!r}."
            ) from error
    read_settings(tried)
    return tried


def under(tried: Mapping[str, object], blog: Blog) -> Blog:
    """The cache is left as it is."""
    subsites = []
    with progress_bar(stderr) as progress:
        for subsite in blog.subsites:
            settings = read_settings({**subsite.settings, **tried})
            posts = [
                post._replace(
                    in_corpus=is_in_corpus(
                        published=post.published,
                        is_page=post.is_page,
                        offer_pages=settings.offer_pages,
                    )
                )
                for post in subsite.pipeline.posts
            ]
            subsites.append(
                subsite._replace(pipeline=subsite.pipeline.trial(posts, settings, progress))
            )
        changed = Blog(subsites)  # which computes the lists
    if "RELATED_TFIDF_EXCLUDE" in tried:
        warn_of_idle_exclusions(subsites)
    return changed
