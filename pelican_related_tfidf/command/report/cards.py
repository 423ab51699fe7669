"""What the report says of each post: its list at any minimum, its duplicates, and advice."""

from collections.abc import Mapping

from ...adapter.loading import Subsite
from ...facts.names import Directory
from ...records import Pick, Progress
from .advice import Adviser
from .duplicates import duplicates
from .edits import Json


class Cards:
    def __init__(
        self, subsite: Subsite, place: Mapping[str, int], whole_site: Directory, progress: Progress
    ) -> None:
        """`place` has the number in the report of each published post's file."""
        self._model = model = subsite.pipeline.model
        self._place = [place.get(post.file, -1) for post in model.facts.posts]
        self._adviser = Adviser(subsite, self._place, whole_site)
        self._duplicates = duplicates(subsite, self._place)
        self._choices = model.selector.however_weak(
            range(len(model.lists)), max(map(len, model.lists))
        )
        picks = (self._picks(index).values() for index in range(len(self._place)))
        lists = [[pick.post for kind in kinds for pick in kind] for kinds in picks]
        self._explanations = model.explainer.explain(lists, progress)

    def card(self, index: int) -> Json:
        post = self._model.facts.posts[index]
        top_terms, shared_terms = self._explanations[index]
        terms = iter(shared_terms)
        card: Json = {
            "title": post.title,
            "path": post.file,
            "isPage": post.is_page,
            "terms": top_terms,
            "duplicates": self._duplicates.get(index),
        }
        for kind, picks in self._picks(index).items():
            card[kind] = [[self._place[pick.post], pick.score, next(terms)] for pick in picks]
        return card | self._adviser.advise(index)

    def _picks(self, index: int) -> dict[str, list[Pick]]:
        choice = self._choices[index]
        filled = [pick for pick in self._model.lists[index] if pick.filled]
        best, spare = ([Pick(*match) for match in each] for each in (choice.best, choice.spare))
        return {"pins": choice.pins, "picks": best, "spare": spare, "filled": filled}
