"""Copies a JSON request into the form that the pages read, so both are checked alike."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext as _

from simulators.display.sentences import ltr, say
from simulators.engine.hands import Meld, MeldKind
from simulators.engine.notation import parse
from simulators.inputs.reader import Form
from simulators.inputs.typed_fields import pasted_link

_IGNORED = ("id", "expect")


class Request:
    def __init__(self, body: dict[str, Any]) -> None:
        self.body = {name: value for name, value in body.items() if name not in _IGNORED}
        self.form = Form({})
        self._origins: dict[str, str] = {}

    def origin(self, name: str) -> str:
        """The top-level JSON field that a form field came from."""
        return self._origins.get(name, name)

    def belongs(self, origin: str, *names: str) -> None:
        self._origins |= dict.fromkeys(names, origin)

    def wrong_type(self, origin: str, name: str) -> None:
        self.form.refuse(origin, say(_("“%(name)s” has the wrong type."), name=ltr(name)))

    def record(self, value: object, origin: str, known: Collection[str]) -> dict[str, Any]:
        """A JSON object, of whose fields none may go unread."""
        if not isinstance(value, dict):
            if value is not None:
                self.wrong_type(origin, origin)
            return {}
        for name in value:
            if name not in known:
                message = say(_("“%(name)s” is not a known field."), name=ltr(name[:40]))
                self.form.refuse(origin or name[:40], message)
        return {name: value[name] for name in known if value.get(name) is not None}

    def items(self, value: object, origin: str, name: str) -> list[Any]:
        if not isinstance(value, list | None):
            self.wrong_type(origin, name)
        return value if isinstance(value, list) else []

    def copy(self, name: str, value: object, origin: str = "", *, many: bool = False) -> None:
        self.belongs(origin or name, name)
        values = self.items(value, origin or name, name) if many else [value]
        if all(isinstance(one, str | int) for one in values):
            self.form.set(name, *(int(one) if isinstance(one, bool) else one for one in values))
        else:
            self.wrong_type(origin or name, name)

    def copy_all(self, fields: Collection[str], rule_fields: Collection[str]) -> dict[str, Any]:
        """Copies plain fields, melds and rules; returns the whole body for what is nested."""
        body = self.record(self.body, "", (*fields, "rules"))
        for name, value in self.record(body.get("rules"), "rules", rule_fields).items():
            self.copy(name, value, "rules")
        for name, value in body.items():
            if name == "melds":
                self._copy_melds(value)
            elif name not in ("rules", "before", "outcome"):
                self.copy(name, value, many=name in ("flags", "riichi"))
        if brought := pasted_link(self.form):  # it fills in what the request leaves out
            known = {*fields, *(() if "rules" in body else rule_fields)}
            given = {name for name in self.form.data if name != "hand" and self.form.raw(name)}
            self.form.data |= {name: brought[name] for name in brought.keys() & known - given}
        return body

    def _copy_melds(self, value: object) -> None:
        melds = []
        for item in self.items(value, "melds", "melds"):
            meld = self.record(item, "melds", ("kind", "tiles"))
            if meld.get("kind") not in list(MeldKind) or not isinstance(meld.get("tiles"), str):
                text = _("Each meld needs “tiles” and a “kind”, which is one of: %(kinds)s.")
                self.form.refuse("melds", say(text, kinds=", ".join(MeldKind)))
                continue
            with self.form.blaming("melds"):
                melds.append(str(Meld(MeldKind(meld["kind"]), parse(meld["tiles"]))))
        self.form.set("melds", " ".join(melds))
