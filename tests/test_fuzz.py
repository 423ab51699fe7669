"""Generated HTML and text through every step before counting. FUZZ_EXAMPLES makes a run long."""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from pelican_related_tfidf.analysis.tokenizer import tokenize
from pelican_related_tfidf.analysis.tokens import Options, Source

TAGS = """p div pre code h2 li ul table td tr br img a svg math template frameset select option
textarea title script style nav ruby rt plaintext noscript body html head figure"""
SNIPPETS = r"""<?php ?> <!-- --> <![CDATA[ ]]> <!DOCTYPE <! </ < > & &#0; &#xD800; &#13; &amp; $ $$
\( \) \[ \] \begin{a} \end{a} http:// www. data:a;base64, ' - . ++ # _ .NET 도커를 150자 가 ㅋ 数据
の アル ภาษา İ ß ı кошки l'eau it's [[ ]] [caption [##_ _##] [!NOTE] 2024"""
ATTRIBUTES = ["", " class", " class='contents'", " class=ln", " alt", " alt='가 a'", " href", "/"]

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
def test_no_text_spoils_the_next_post(title, html, analyzer):
    sources = [
        Source("a", "a.md", title, title, (title,), html, "tr"),
        Source("b", "b.md", "", "", (), "kernel", "en"),
    ]
    tokens = tokenize(sources, Options(analyzer, ("도커",), ("C++",)), lambda *_: None)
    assert tokens.table.split("\n")[tokens.ids.cast("i")[-4]].split("\t")[1] == "kernel"
