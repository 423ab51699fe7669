"""The peer, as a Pelican plugin: MeCab's nouns and other words, in scikit-learn's TF-IDF."""

import os
import re
from itertools import pairwise
from typing import Any

from pelican import signals


def register() -> None:
    signals.article_generator_finalized.connect(relate)


def relate(generator: Any) -> None:
    from mecab_ko import Tagger
    from selectolax.lexbor import LexborHTMLParser
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sparse_dot_topn import sp_matmul_topn

    tagger, articles = Tagger(), generator.articles
    hangul, noun = re.compile("[가-힣]+(?: [가-힣]+)*"), re.compile(r"^(\S+)\tNN[GP]", re.MULTILINE)
    other_word = re.compile(r"[^\W\d_가-힣]{2,}")

    def words(article: Any) -> list[str]:
        text = f"{article.title}\n{LexborHTMLParser(article._content).text()}".lower()
        return noun.findall(tagger.parse("\n".join(hangul.findall(text)))) + other_word.findall(
            text
        )

    vectors = TfidfVectorizer(analyzer=words, sublinear_tf=True).fit_transform(articles)
    vectors = vectors.astype("float32")
    best = sp_matmul_topn(vectors, vectors.T.tocsr(), 6, sort=True, n_threads=os.cpu_count())
    for article, (start, stop) in zip(articles, pairwise(best.indptr), strict=True):
        nearest = (articles[index] for index in best.indices[start:stop])
        article.related_posts = [other for other in nearest if other is not article][:5]
