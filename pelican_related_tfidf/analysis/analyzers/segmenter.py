"""Cuts runs of unspaced text into segments, by ICU's dictionaries."""

from collections.abc import Iterable

_LONGEST_RUN = 500  # no real clause is as long; this bounds ICU's work on any text


class Segmenter:
    def __init__(self) -> None:
        self._segments: dict[str, str] = {}  # with spaces between them

    def segments(self, run: str) -> list[str]:
        if run not in self._segments:
            self.prefetch([run])
        return self._segments[run].split()

    def prefetch(self, runs: Iterable[str]) -> None:
        """Starting ICU costs more than a clause does, so it is given a post's runs at once."""
        new = [run for run in dict.fromkeys(runs) if run not in self._segments]
        if new:
            from icu4py.breakers import WordBreaker

            found = " ".join(WordBreaker("\n".join(map(_in_stretches, new)), ""))
            self._segments.update(zip(new, found.split("\n"), strict=True))


def _in_stretches(run: str) -> str:
    return " ".join([run[at : at + _LONGEST_RUN] for at in range(0, len(run), _LONGEST_RUN)])
