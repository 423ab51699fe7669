"""The program of a worker: options and then sources on standard input, analyses on its output.

Any error ends it, as does the end of its input. The build then does the rest, and reports it.
"""

import gc
import marshal
import os
import sys

from ..records import Source
from .post import analyze
from .records import Options, pack
from .tokenizer import Tokenizer


def main() -> None:
    gc.disable()  # it makes many small objects and no cycles
    requests, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # an analyser may print
    tokenizer = Tokenizer(Options(*marshal.load(requests)))
    while True:
        marshal.dump(pack(analyze(Source(*marshal.load(requests)), tokenizer)), results)
        results.flush()


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # or a JVM could keep it alive
