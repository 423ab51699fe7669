"""The posts of a site and its language subsites, each with the pipeline that lists for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from posixpath import splitext

from ..adapter.loading import Subsite
from ..facts.names import Directory, canonical
from ..pipeline import Pipeline
from ..records import Explanation, Pick, Post, SetupError
from ..terminal import progress_bar
from .printing import stderr


@dataclass(frozen=True)
class Entry:
    pipeline: Pipeline
    index: int

    @cached_property
    def post(self) -> Post:
        language = self.pipeline.result.languages[self.index]
        return self.pipeline.posts[self.index]._replace(language=language)

    @property
    def picks(self) -> list[Pick]:
        return self.pipeline.result.lists[self.index]

    @property
    def explanation(self) -> Explanation:
        return self.pipeline.explanations()[self.index]


class Blog:
    def __init__(self, subsites: Sequence[Subsite]) -> None:
        self.subsites, self.name = subsites, str(subsites[0].settings["SITENAME"])
        self.pipelines = [subsite.pipeline for subsite in subsites]
        self.settings = self.pipelines[0].settings
        homes: dict[str, Entry] = {}
        for language, _, pipeline, _ in subsites:
            for index, post in enumerate(pipeline.posts):
                if post.file not in homes or post.language == language:
                    homes[post.file] = Entry(pipeline, index)
        self.entries = sorted(homes.values(), key=lambda each: (each.post.path, each.post.file))

    def explain_all(self) -> None:
        """Do the long work behind `Entry.explanation`, with a progress bar."""
        with progress_bar(stderr) as progress:
            for pipeline in self.pipelines:
                pipeline.explanations(progress)

    def find(self, name: str, near: Entry | None = None) -> Entry:
        directory = Directory([entry.post for entry in self.entries])
        language = near.post.language if near else ""
        # A shell completes a path from the current folder, which is usually above the content.
        path = canonical(name)
        tails = [path.split("/", depth)[-1] for depth in range(path.count("/") + 1)]
        meanings = (directory.meant(tail, language, drafts=True) for tail in tails)
        found = [self.entries[index] for index in next(filter(None, meanings), [])]
        found = found or [
            entry
            for entry in self.entries
            if f"/{canonical(entry.post.path)}".endswith(f"/{path}")
            or f"/{canonical(splitext(entry.post.path)[0])}".endswith(f"/{path}")
        ]
        if len(found) == 1:
            return found[0]
        if found:
            paths = ", ".join(entry.post.file for entry in found)
            raise SetupError(f"{name!r} is ambiguous. Use one of: {paths}")
        nearest = ", ".join(directory.nearest(name, 3, drafts=True))
        raise SetupError(f"No post has the slug or path {name!r}. The nearest: {nearest}")
