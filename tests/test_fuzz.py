"""Generated HTML and text through every step before counting. FUZZ_EXAMPLES makes a run long."""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from pelican_related_tfidf.analysis.post import analyze
from pelican_related_tfidf.analysis.records import Options, pack, unpack
from pelican_related_tfidf.analysis.tokenizer import Tokenizer
from pelican_related_tfidf.display import pictures, summaries
from pelican_related_tfidf.ranking.explanations import by_phrase
from pelican_related_tfidf.records import Source

TAGS = """p div pre code h2 li ul table td tr br img a svg math template frameset select option
textarea title script style nav ruby rt plaintext noscript body html head figure sup sub del details
blockquote span video object em"""
SNIPPETS = r"""<?php ?> <!-- --> <![CDATA[ ]]> <!DOCTYPE <! </ < > & &#0; &#xD800; &#13; &amp; $ $$
\( \) \[ \] \begin{a} \end{a} http:// www. data:a;base64, ' - . ++ # _ .NET 도커를 150자 가 ㅋ 数据
の アル ภาษา İ ß ı кошки l'eau it's [[ ]] [caption [##_ _##] [!NOTE] 2024"""
ATTRIBUTES = ["", " class", " class='contents'", " class=ln", " alt", " alt='가 a'", " href", "/"]
ATTRIBUTES += [" hidden", " style", " href=/a", " src=a.png width", " class=math", " class=spoiler"]

markup = st.builds(
    "<{}{}{}>".format,
    st.sampled_from(["", "/"]),
    st.sampled_from(TAGS.split()),
    st.sampled_from(ATTRIBUTES),
)
snippets = st.sampled_from([*SNIPPETS.split(), *" \t\n\v\f\r\0\x1f"])
texts = st.lists(markup | snippets | st.text(st.characters(), max_size=5), max_size=30).map("".join)
examples = int(os.environ.get("FUZZ_EXAMPLES", "400"))


@settings(max_examples=examples, deadline=None, derandomize=True, database=None)
@given(texts, texts, st.sampled_from(["mecab", "words"]))
def test_any_text_gives_terms_that_can_be_stored_and_shown(title, html, analyzer):
    tokenizer = Tokenizer(Options(analyzer, True, ("도커",), ("C++",), ()))
    analysis = analyze(Source(title, (title,), html, (title,), "tr"), tokenizer)
    assert unpack(pack(analysis)) == analysis
    sentences = [sentence for field in analysis.sentences for sentence in field]
    terms = " ".join(f"{each.terms} {each.bigrams}" for each in sentences).split()
    shown = by_phrase(dict.fromkeys(terms, 1.0), analysis.surface_forms(), analysis)
    assert sum(word.amount for word in shown) == len(set(terms))
    assert all(word.text.strip() for word in shown)
    following = analyze(Source("", (), "kernel", (), "en"), tokenizer)
    assert following.sentences.body[0].terms == "kernel"


@settings(max_examples=examples, deadline=None, derandomize=True, database=None)
@given(texts, st.booleans())
def test_any_text_gives_a_short_summary_and_real_addresses(html, is_html):
    for markup in (html, summaries.as_markup(html, is_html=is_html)):
        summary = summaries.quote(markup)
        assert len(summary) <= summaries.WIDTH + 1
        assert not set(summary) & set("\0\n")
    assert all(pictures.in_text(html))
