"""A page's form as a browser without JavaScript would send it."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Control:
    kind: str
    name: str
    value: str
    checked: bool = False
    is_switch: bool = False
    options: list = field(default_factory=list)


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "option":
            select = self.found[-1]
            if not select.options or "selected" in given:
                select.value = given["value"]
            select.options.append(given["value"])
        elif tag in ("input", "select", "button") and "name" in given and "disabled" not in given:
            kind = given.get("type", "text") if tag == "input" else tag
            marks = "checked" in given, "data-switch" in given
            self.found.append(Control(kind, given["name"], given.get("value", ""), *marks))

    def sent(self):
        return [
            (one.name, one.value)
            for one in self.found
            if one.checked or one.kind in ("text", "hidden", "select")
        ]
