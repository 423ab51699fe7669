import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from pelican_related_tfidf.command.printing import print_table, say

from . import once
from .generate import generate

PEER_UP_TO = 30_000  # posts; its time grows as their square


@click.command()
@click.option("--site", type=click.Path(exists=True, file_okay=False), help="A Pelican site.")
@click.option("--posts", default=1000, help="How many posts to generate, with no --site.")
@click.option("--runs", default=3)
def main(site: str | None, posts: int, runs: int) -> None:
    """Time the plugin in real builds, beside MeCab with scikit-learn."""
    kinds = (once.FIRST_BUILD, once.UNCHANGED, once.ONE_EDIT)
    cases = [kind + terms for terms in ("", once.WITH_TERMS) for kind in kinds]
    cases += [once.PEER] if site or posts <= PEER_UP_TO else []
    results: dict[str, list[list[float]]] = {case: [] for case in cases}
    with TemporaryDirectory() as folder:
        cache, root = Path(folder, "cache"), site or write_site(Path(folder), posts)
        for _ in range(runs):  # the cases take turns, so that drift hits all alike
            for case in cases:
                if case.startswith(once.FIRST_BUILD):
                    shutil.rmtree(cache, ignore_errors=True)
                command = [sys.executable, "-P", once.__file__, str(cache), case]
                printed = subprocess.check_output(command, cwd=root)
                results[case].append(list(map(float, printed.split()[-3:])))

    medians = {case: list(map(median, zip(*rows, strict=True))) for case, rows in results.items()}
    peer = medians.get(once.PEER)
    say(f"{medians[once.FIRST_BUILD][0]:,.0f} articles, median of {runs} runs")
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
