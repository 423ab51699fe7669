"""The content of one build, and the pipeline for it."""

from collections.abc import Callable, Iterator, Sequence

from pelican.contents import Content
from pelican.generators import ArticlesGenerator, Generator, PagesGenerator

from ..facts.names import Directory, canonical
from ..pipeline import Pipeline
from ..records import Post, Problem, Progress
from ..settings import Settings
from .build import store_for
from .posts import is_published, to_post

# For each generator, its lists of originals and its lists of translations.
_LISTS = {
    ArticlesGenerator: (
        ("articles", "drafts", "hidden_articles"),
        ("translations", "drafts_translations", "hidden_translations"),
    ),
    PagesGenerator: (
        ("pages", "draft_pages", "hidden_pages"),
        ("translations", "draft_translations", "hidden_translations"),
    ),
}
_HINTS = 5  # each compares a name with every post's


class Site:
    def __init__(self, generators: Sequence[Generator]) -> None:
        self.settings, self._context = generators[0].settings, generators[0].context
        self.posts: list[Post] = []
        self._contents: dict[int, Content] = {}  # by id: a plugin may make several of one file
        for kind, (originals, translations) in _LISTS.items():
            generator = next((each for each in generators if isinstance(each, kind)), None)
            for name in originals + translations:
                for content in getattr(generator, name, ()):
                    post = to_post(content, self.settings, original=name in originals)
                    self.posts.append(post)
                    self._contents[id(post)] = content

    def contents(self, posts: list[Post]) -> list[Content]:
        return [self._contents[id(post)] for post in posts]

    def pipeline(self, settings: Settings, progress: Progress) -> Pipeline:
        by_file = {post.file: self._contents[id(post)] for post in self.posts}
        return Pipeline(
            self.posts,
            settings,
            store_for(self.settings),
            progress,
            url_of=lambda post: str(by_file[post.file].url or ""),
        )

    def warnings(self, problems: list[Problem]) -> Iterator[str]:
        is_elsewhere = self._in_another_subsite()
        real = (each for each in problems if not (each.missing and is_elsewhere(each.missing)))
        directory = Directory(self.posts)
        for count, (path, message, key, missing) in enumerate(real):
            right = directory.corrected(missing) if missing and count < _HINTS else None
            hint = f" The nearest is {right!r}." if right else ""
            yield ": ".join(filter(None, [path, key, message])) + hint

    def _in_another_subsite(self) -> Callable[[str], bool]:
        """i18n_subsites takes posts out of a build that are rightly pinned in another."""
        subsites = self.settings.get("I18N_SUBSITES") or {}
        overrides = subsites.get(self.settings["DEFAULT_LANG"], {})
        if {"PATH", "ARTICLE_PATHS", "ARTICLE_EXCLUDES", "IGNORE_FILES"} & overrides.keys():
            return lambda _: True  # it has not even read the others
        read = self._context["generated_content"].values() if subsites else ()
        names = {
            canonical(name)
            for content in read
            if isinstance(content, Content) and is_published(content, self.settings)
            for name in (content.slug, content.relative_source_path)
        }
        return lambda name: canonical(name) in names
