"""A link as a QR code, drawn in the page."""

import segno
from markupsafe import Markup


def qr_code(link: str) -> Markup:
    drawing = segno.make_qr(link, error="m")
    return Markup(drawing.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
