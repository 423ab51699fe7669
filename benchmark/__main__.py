import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from pelican_related_tfidf.command.printing import print_table, say

from . import once, whole
from .generate import generate

PEER_UP_TO = 30_000  # posts; its time grows as their square


@click.command()
@click.option("--site", type=click.Path(exists=True, file_okay=False), help="A Pelican site.")
@click.option("--posts", default=1000, help="How many posts to generate, with no --site.")
@click.option("--runs", default=3)
def main(site: str | None, posts: int, runs: int) -> None:
    """Time the plugin in real builds, beside MeCab with scikit-learn."""
    has_peer = bool(site) or posts <= PEER_UP_TO
    with TemporaryDirectory() as folder:
        root = Path(site) if site else write_site(Path(folder), posts)
        print_whole_builds(root, runs, has_peer=has_peer)
        print_waits(root, Path(folder, "cache"), runs, has_peer=has_peer)


def run(module: str, root: Path, *arguments: str) -> bytes:
    """In a fresh process in the site's folder."""
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-P", "-m", module, *arguments]
    return subprocess.check_output(command, cwd=root, env=environment)


def clocks() -> tuple[float, float]:
    """The time, and the CPU time of the processes that have ended. Windows has only the first."""
    return time.perf_counter(), os.times().children_user + os.times().children_system


def print_whole_builds(root: Path, runs: int, *, has_peer: bool) -> None:
    cases = [whole.NO_PLUGIN, whole.OWN_LOOP, whole.INSERTED, whole.CARDS] + [whole.PEER] * has_peer
    results: dict[str, list[list[float]]] = {case: [] for case in cases}
    for _ in range(runs):  # the cases take turns, so that drift hits all alike
        for case in cases:
            with TemporaryDirectory() as scratch:
                before = clocks()
                run(whole.__name__, root, scratch, case)
                results[case].append(
                    [end - start for start, end in zip(before, clocks(), strict=True)]
                )

    medians = {case: list(map(median, zip(*rows, strict=True))) for case, rows in results.items()}
    plain, plain_cpu = medians.pop(whole.NO_PLUGIN)
    peers = medians[whole.PEER][0] - plain if has_peer else 0
    say(f"A whole first build takes {plain:.2f} s with no plugin (median of {runs} runs).")
    print_table(
        ["With", "Seconds added", "Of what the peer adds", "CPU seconds added"],
        (
            [
                case,
                f"{wall - plain:.2f}",
                f"{(wall - plain) / peers:.0%}" if peers > 0 else "-",
                f"{cpu - plain_cpu:.2f}",
            ]
            for case, (wall, cpu) in medians.items()
        ),
    )
    say()


def print_waits(root: Path, cache: Path, runs: int, *, has_peer: bool) -> None:
    kinds = (once.FIRST_BUILD, once.UNCHANGED, once.ONE_EDIT)
    cases = [kind + terms for terms in ("", once.WITH_TERMS) for kind in kinds]
    cases += [once.PEER] * has_peer
    results: dict[str, list[list[float]]] = {case: [] for case in cases}
    for _ in range(runs):
        for case in cases:
            if case.startswith(once.FIRST_BUILD):
                shutil.rmtree(cache, ignore_errors=True)
            printed = run(once.__name__, root, str(cache), case)
            results[case].append(list(map(float, printed.split()[-3:])))

    medians = {case: list(map(median, zip(*rows, strict=True))) for case, rows in results.items()}
    peer = medians.get(once.PEER)
    say(f"Of that, the wait for the lists of {medians[once.FIRST_BUILD][0]:,.0f} articles:")
    print_table(
        ["Case", "Seconds", "Times as fast as the peer", "MB added"],
        (
            [case, f"{seconds:.3f}", f"{peer[1] / seconds:.1f}" if peer else "-", f"{added:.0f}"]
            for case, (_, seconds, added) in medians.items()
        ),
    )


def write_site(root: Path, posts: int) -> Path:
    settings = ['PATH = "content"', 'TIMEZONE = "UTC"', 'DEFAULT_LANG = "ko"', "PLUGINS = []"]
    (root / "pelicanconf.py").write_text("\n".join(settings))
    (root / "content").mkdir()
    for number, post in enumerate(generate(posts)):
        (root / "content" / f"p{number}.md").write_text(post, "utf-8")
    return root


main()
