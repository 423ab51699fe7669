import json
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from pelican_related_tfidf.adapter.loading import load
from pelican_related_tfidf.command.blog import Blog
from pelican_related_tfidf.command.printing import print_table, say

from .generate import Document, generate
from .once import PEER, WITH_TERMS

PEER_UP_TO = 30_000  # posts; its time grows as their square


@click.command()
@click.option("--site", type=click.Path(exists=True, file_okay=False), help="A Pelican site.")
@click.option("--posts", default=1000, help="How many posts to generate, with no --site.")
@click.option("--runs", default=3)
def main(site: str | None, posts: int, runs: int) -> None:
    """Time the plugin, at its default settings, beside MeCab with scikit-learn."""
    documents = read(site) if site else generate(posts)
    cases = [
        f"{case}{terms}" for terms in ("", WITH_TERMS) for case in ("cold", "unchanged", "one edit")
    ]
    if 1 < len(documents) <= PEER_UP_TO:
        cases.append(PEER)
    results: dict[str, list[list[float]]] = {case: [] for case in cases}
    with TemporaryDirectory() as folder:
        with Path(folder, "posts.jsonl").open("w") as file:
            file.writelines(json.dumps(document) + "\n" for document in documents)
        for _ in range(runs):  # the cases take turns, so that drift hits all alike
            for case in cases:
                if case.startswith("cold"):
                    shutil.rmtree(Path(folder, "cache"), ignore_errors=True)
                printed = subprocess.check_output(
                    [sys.executable, "-m", "benchmark.once", folder, case]
                )
                results[case].append([float(figure) for figure in printed.split()[-2:]])

    medians = {case: list(map(median, zip(*rows, strict=True))) for case, rows in results.items()}
    baseline = medians.get(PEER)
    say(f"{len(documents):,} posts, median of {runs} runs")
    print_table(
        ["Case", "Seconds", "Times as fast as the peer", "MB added"],
        (
            [
                case,
                f"{seconds:.3f}",
                f"{baseline[0] / seconds:.1f}" if baseline else "-",
                f"{added:.0f}",
            ]
            for case, (seconds, added) in medians.items()
        ),
    )


def read(site: str) -> list[Document]:
    with chdir(site):
        blog = Blog(load(None, ["RELATED_TFIDF_CACHE=false"], None))
    sources = [entry.post.source for entry in blog.entries]
    return [(source.title, source.html, list(source.tags)) for source in sources]


main()
