"""Text that an editor or a converter left in a post, and that its author never wrote."""

import re

_IMAGE_FILE = r"\.(?:png|jpe?g|gif|svg|webp|avif|heic)$"
_DATE_AND_TIME = r"\d{4}-?\d\d-?\d\d\D{0,8}\d\d?[.:_-]?\d\d[.:_-]?\d\d"
# All that a default name is made of: "Pasted image 2024…", "Screen Shot … at 3.12 PM".
_DEFAULT_NAME = r"""^(?:[\W\d_]|image|img|photo|picture|pic|figure|pasted|untitled|screen|shot
    |capture|clipboard|alt|text|enter|description|here|png|jpe?g|svg|dsc|pxl|at|[ap]m|kakaotalk
    |cleanshot|스크린샷|화면|캡[처쳐]|이미지|사진|그림|제목\ 없음|오전|오후|bildschirmfoto
    |スクリーンショット|画像|截屏|屏幕截图|图片|снимок\ экрана)*+$"""
# Word and PowerPoint describe a picture themselves.
_GENERATED = r"automatically\ generated|AI-generated\ content|자동\ 생성된\ 설명|AI\ ?생성\ 콘텐츠"
_MADE_BY_EDITOR = f"{_IMAGE_FILE}|{_GENERATED}|{_DATE_AND_TIME}|{_DEFAULT_NAME}"

_CAPTION = r"""caption["“”]?[:=]\s*["“”]([^"“”]*)"""
# Each pattern follows a literal that it needs, which is far quicker to look for.
_SHORTCODES = [
    ("![[", r"!\[\[[^\[\]]{1,300}\]\]"),  # Obsidian's images
    ("[!", r"\[![A-Za-z]{2,20}\]"),  # > [!NOTE]
    ("##]", r"\[##(?:[^\[#]|\[(?!##)|#(?!#\])){1,5000}+##\]"),  # Tistory
    ("[caption", r"\[/?caption\b[^\[\]]{0,500}\]"),  # WordPress
    ("[gallery ", r"\[gallery [^\[\]]{0,500}\]"),
    ("<Figure ", r"<Figure size [^<>]{1,80}>"),  # a notebook's output
    ("<Axes", r"<Axes(?:Subplot)?:[^<>]{0,300}>"),
    (" at 0x", r"<[\w. ]{1,100} at 0x[0-9a-fA-F]{4,16}>"),
]


def description(alt: str) -> str:
    """An image's alt text, unless an editor filled it in."""
    return "" if re.search(_MADE_BY_EDITOR, alt, re.IGNORECASE | re.VERBOSE) else alt


def without_shortcodes(text: str, *, captions: bool = True) -> str:
    """Their captions stay, if so asked."""
    if not captions and "[/caption]" in text:
        text = text.partition("[/caption]")[2]

    def caption(code: re.Match[str]) -> str:
        return f" {' '.join(re.findall(_CAPTION, code[0]))} " if captions else " "

    for literal, pattern in _SHORTCODES:
        if literal in text:
            text = re.sub(pattern, caption, text)
    return text
