"""Whole numbers as people of any language type them."""

import re
import unicodedata

_WHOLE = re.compile(r"[-+]?(?:\d{1,9}|\d{1,3}(?:[.,'’ ٬٫،]\d{3}){1,2})")


def whole_number(text: str) -> int | None:
    """
    >>> [whole_number(text) for text in ("25.000", "25 000", "٢٥٬٠٠٠", "−300", "2.5")]
    [25000, 25000, 25000, -300, None]
    """
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    text = "".join(char for char in text if unicodedata.category(char) != "Cf").strip()
    return int(re.sub(r"[^-\d]", "", text)) if _WHOLE.fullmatch(text) else None
