"""The program of a worker process: sources on standard input, their tokens on standard output."""

import gc
import marshal
import os
import sys

from .tokenizer import tokenize
from .tokens import Options, Source

if __name__ == "__main__":
    gc.disable()
    options, sources = marshal.loads(sys.stdin.buffer.read())
    tokens = tokenize([Source(*source) for source in sources], Options(*options), lambda *_: None)
    sys.stdout.buffer.write(tokens.to_bytes())
    sys.stdout.flush()
    os._exit(0)  # the build is waiting, and freeing every word takes a while
