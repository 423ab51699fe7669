"""A source with all that may not be made a link masked out. Every position stays as it was.

Each pattern errs towards masking: that costs a suggestion, where the opposite breaks a page.
"""

import html
import re

MASK = "\0"
EMPHASIS = "*"  # in place of each character of a tag such as <em>
PADDING = "\1"  # after the one character that an entity such as &eacute; stands for
EMPHASIS_TAG = r"</?(?:b|i|em|strong|u|s|del|ins|mark)>"

_IN_PARAGRAPH = r"(?:[^\n]|\n(?![ \t]*\n))"
_INSIDE = f"{_IN_PARAGRAPH}{{1,3000}}?"  # bounded, since an opener may have no closer
_INDENTED_LINES = r"(?:\n(?:[ \t]*\n)*(?P=indent)[ \t]+\S.*)*"  # further than the first line
_NO_PROSE_IN = """a|pre|code|kbd|samp|tt|h[1-6]|head|title|script|style|textarea|svg|math|button
    |select|nav|noscript|iframe"""

_HTML = rf"""
    (?s: <!--.*?(?:-->|\Z) )
  | (?s: <(?P<element>{_NO_PROSE_IN})(?=[\s>]) .*? (?:</(?P=element)\s*>|\Z) )
  | (?s: <(?P<math>span|div)\s[^<>]*\b(?:math|arithmatex|katex)\b .*? </(?P=math)> )
  | (?!{EMPHASIS_TAG}) <[A-Za-z/!?] (?:"[^"]*"|'[^']*'|[^<>]){{0,5000}}+ >
"""
_ANYWHERE = rf"""
    \$\$ {_INSIDE} \$\$ | \$(?![\s\d]) [^$\n]+ (?<!\s)\$
  | \\\( {_INSIDE} \\\) | \\\[ {_INSIDE} \\\]
  | (?s: \\begin\{{ .*? \\end\{{ )
  | \{{[{{%\#] {_INSIDE} [}}%\#]\}}  # Jinja, or a liquid tag
  | (?:://|\bwww\.) [^\s<>]+
"""

_BRACKETED = rf"\[ (?: \\. | \[[^\[\]]*\] | (?![\[\]]){_IN_PARAGRAPH} )*+ \]"
_MARKDOWN = rf"""
    \A\s* ---[ \t]*\n (?s:.*?) ^(?:---|\.\.\.)[ \t]*$  # front matter
  | \A[ ]{{0,3}} [\w-]+: {_IN_PARAGRAPH}*  # metadata
  | ^[ \t>]* (?:(?:[-*+]|\d+\.)[ ]+)? (?P<fence>`{{3,}}+(?!.*`)|~{{3,}}+)
    (?s:.*?) (?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)
  | ^(?: [ \t>]* | \#.* ) (?: \n (?:>[ ]?)* (?:[ ]{{4}}|\t) .* )+  # indented code
  | ^[ \t>]* (?:(?:[-*+]|\d+\.)[ ]+)? \#.* | ^.+ \n [ >]* (?:=+|-+) [ \t]*$  # headings
  | ^[ \t]* (?:!!!|\?\?\?|:::) .*  # an admonition's title
  | ^[ \t>]* \*? \[(?!\^)[^\]\n]+\]: .* (?:\n[ \t]+["'(].*)?  # a link's definition
  | \\` | (?P<ticks>`++) {_INSIDE} (?<!`)(?P=ticks)(?!`)
  | {_BRACKETED} (?: \( (?:\([^()]*\)|[^()])*+ \) )?  # a link, an image or a reference
  | \{{[^{{}}\n]*\}}  # attributes
  | {_HTML} | {_ANYWHERE}
"""

_ADMONITIONS = "admonition|attention|caution|danger|error|hint|important|note|tip|warning"
_UNDERLINE = r"[ \t]* (?P<sign>[!-/:-@\[-`{-~]) (?P=sign)+ [ \t]*$"
_RST = rf"""
    ^(?P<indent>[ \t]*+) (?:
        \.\.(?![ ](?:{_ADMONITIONS})::) (?:[ ].*)?$  # a directive, a comment or a link's target
      | :[^:`\n]+:(?:[ ].*)?$  # a field
      | __[ ].*
    ) {_INDENTED_LINES}
  | ^[ \t]* \.\.[ ]admonition:: .*
  | ^.+ \n {_UNDERLINE}  # a heading
  | ^[ \t]* (?:>>>|\+[-=]{{2,}}) {_IN_PARAGRAPH}*  # a doctest; a table, whose columns would move
  | ^[ \t]* =+(?:[ ]+=+)+ [ \t]*\n (?s:.*?) (?:^[ \t]*=+(?:[ ]+=+)+[ \t]*$(?!\n[ \t]*\S)|\Z)
  | `` {_INSIDE} `` | ` {_INSIDE} `  # code, a link or a role
  | (?<!\w)(?P<stars>\*\*?+)(?=\S) {_INSIDE} (?P=stars)  # markup does not nest
  | \|\S[^|\n]*\| | (?<![\w.-])[\w.-]++(?<=_)  # a substitution, or a link of one word
  | {_ANYWHERE}
"""
# The paragraph that announces it is prose.
_RST_LITERAL_BLOCK = rf"""
    ^(?P<indent>[ \t]*+) (?!\.\.[ ]) .*::[ \t]*$
    (?P<block> (?=\n[ \t]*\n) {_INDENTED_LINES} (?:\n+(?P=indent)[>$%].*)* )
"""


def markdown_prose(source: str) -> str:
    return _without_html_spelling(_masked(_MARKDOWN, source))


def html_prose(source: str) -> str:
    return _without_html_spelling(_masked(f"{_HTML}|{_ANYWHERE}", source))


def rst_prose(source: str) -> str:
    def mask_block(found: re.Match[str]) -> str:
        return found[0].removesuffix(found["block"]) + _mask(found["block"])

    return _masked(_RST, re.sub(_RST_LITERAL_BLOCK, mask_block, source, flags=re.M | re.X))


def _masked(pattern: str, source: str) -> str:
    return re.sub(pattern, lambda found: _mask(found[0]), source, flags=re.I | re.M | re.X)


def _mask(text: str) -> str:
    return "\n".join([MASK * len(line) for line in text.split("\n")])


def _without_html_spelling(text: str) -> str:
    """The letters of "<em>" and "&amp;" are no part of the words."""
    text = re.sub(EMPHASIS_TAG, lambda tag: EMPHASIS * len(tag[0]), text, flags=re.I)
    return re.sub(
        r"&#?\w+;", lambda entity: html.unescape(entity[0]).ljust(len(entity[0]), PADDING), text
    )
