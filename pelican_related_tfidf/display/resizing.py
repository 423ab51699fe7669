"""From a picture to a small WebP, with Pillow."""

import warnings
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin

MAX_PIXELS = 80_000_000

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")  # those that browsers show
_PALE = 200  # of 255
_DARK_BACKDROP = (48, 48, 48)


def resize(file: Path, size: int) -> tuple[bytes, int, int, bool]:
    """Its first frame, upright, opaque and in sRGB; that one's size; and whether it is a photo."""
    # Pillow warns of a huge picture or odd EXIF, which --fatal warnings would make an error.
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as original:
        if original.width * original.height > MAX_PIXELS:
            raise ValueError(f"it has over {MAX_PIXELS:,} pixels")
        scale = size / max(original.size)
        original.draft(None, (int(original.width * scale) + 1, int(original.height * scale) + 1))
        image = _with_plain_channels(original)
        image.thumbnail((size, size))
        image = ImageOps.exif_transpose(image)
        image = _in_srgb(image, original.info.get("icc_profile"))
    if image.mode == "RGBA":
        image = _opaque(image)
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=75, method=2)  # with no EXIF, unless it is passed here
    is_photo = isinstance(original, JpegImagePlugin.JpegImageFile)
    return encoded.getvalue(), image.width, image.height, is_photo


def _with_plain_channels(image: Image.Image) -> Image.Image:
    """A palette cannot be resampled, and 16 bits would be clipped to 8 and not scaled."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image.convert("RGB") if image.mode in ("P", "1") else image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # browsers too ignore a broken profile
            return _to_srgb(profile, image.mode).apply(image)
    return image


@lru_cache(maxsize=8)  # a site's photos come from a few cameras
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform:
    srgb, new_mode = ImageCms.createProfile("sRGB"), "RGBA" if mode == "RGBA" else "RGB"
    return ImageCms.buildTransform(BytesIO(profile), srgb, mode, new_mode)


def _opaque(image: Image.Image) -> Image.Image:
    """On white, as diagrams are drawn; but one that has only pale ink is meant for a dark page."""
    alpha = image.getchannel("A")
    is_pale = not any(image.convert("L").histogram(mask=alpha)[:_PALE])
    backdrop = Image.new("RGB", image.size, _DARK_BACKDROP if is_pale else "white")
    backdrop.paste(image, mask=alpha)
    return backdrop
