"""From posts to tokens: split each text into pieces, and analyse each distinct piece once."""

import struct
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count

from ..records import Fields, Progress, SetupError
from ..text.cleaning import BLOCK_END, clean
from ..text.limits import PastLimitError
from ..text.markup import extract
from . import analyzers
from .terms import languages_of, normalize_term
from .tokens import MARKS, SENTENCE_END, Options, Source, Tokens, fold, token
from .user_words import UserWords

_ID = struct.Struct("<i")


def tokenize(sources: Sequence[Source], options: Options, progress: Progress) -> Tokens:
    analyzer = analyzers.start(options.analyzer)
    analyze, normalize = cache(analyzer.tokenize), cache(normalize_term)
    user_words = UserWords(options.listed_words, options.whole_words)
    whole = set(map(fold, options.whole_words))
    fresh = map(_ID.pack, count())
    id_of = defaultdict(fresh.__next__, zip(map(token, MARKS), fresh, strict=False))

    def forms_of(text: str) -> list[str]:
        forms: list[str] = []
        for ordinary, listed in user_words.split(text):
            forms += (form for piece in analyzer.split(ordinary) for form in analyze(piece))
            forms += filter(None, [listed])
        return [*forms, SENTENCE_END]

    refusals, lengths, ids = [], [], bytearray()
    for done, source in enumerate(sources):
        progress("Reading posts", done, len(sources))
        try:
            texts, refusal = _texts(source), ""
        except PastLimitError as error:
            texts, refusal = Fields._make("" for _ in Fields._fields), str(error)
        try:
            fields = list(map(forms_of, texts))
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {options.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
        words = [form for field in fields for form in field if not MARKS[0] <= form <= MARKS[-1]]
        languages = languages_of(words)
        refusals.append(refusal)
        for forms in fields:
            tokens = (token(f) if fold(f) in whole else normalize(f, languages) for f in forms)
            ids += b"".join(map(id_of.__getitem__, tokens))
            lengths.append(len(forms))
    digests = [source.digest for source in sources]
    return Tokens(digests, refusals, "\n".join(id_of), lengths, memoryview(ids))


def _texts(source: Source) -> Fields[str]:
    content = extract(source.html)
    return Fields(
        title=clean(source.title),
        headings=clean(content.headings),
        body=clean(content.body),
        tags=clean(BLOCK_END.join(source.tags)),
        code=clean(content.code, math=False),
    )
