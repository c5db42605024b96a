"""Copies a JSON request into the fields that the pages read, so both are checked alike."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from simulators.display.sentences import Quote, problem
from simulators.engine.hands import Meld, MeldKind
from simulators.engine.notation import parse
from simulators.inputs.links import option_text
from simulators.inputs.problems import Problems, too_long
from simulators.inputs.query import Query
from simulators.inputs.reader import FIELD_LENGTH, FieldReader
from simulators.inputs.typed_fields import pasted_link

_IGNORED = ("id", "expect")
MOST_ITEMS = 50  # in one list
MOST_UNKNOWN = 20  # fields that are named in an answer


class ApiRequest:
    def __init__(self, body: dict[str, Any]) -> None:
        self.body = {name: value for name, value in body.items() if name not in _IGNORED}
        self.fields: dict[str, Sequence[str]] = {}
        self.problems = Problems()
        self._origins: dict[str, str] = {}

    def reader(self) -> FieldReader:
        """A `FieldReader` over the fields that have been copied so far."""
        return FieldReader(Query(self.fields), problems=self.problems)

    def origin(self, name: str) -> str:
        """The top-level JSON field that a page's field came from."""
        return self._origins.get(name, name)

    def belongs(self, origin: str, *names: str) -> None:
        self._origins |= dict.fromkeys(names, origin)

    def wrong_type(self, origin: str, name: str) -> None:
        # Translators: %(name)s is the name of a JSON field.
        text = _("“%(name)s” has the wrong type.")
        self.problems.add(origin, problem("wrong_type", text, name=name))

    def json_object(self, value: object, origin: str, known: Collection[str]) -> dict[str, Any]:
        """Checks that `value` is a JSON object, and reports the fields that are not in `known`."""
        if not isinstance(value, dict):
            if value is not None:
                self.wrong_type(origin, origin)
            return {}
        for name in islice((name for name in value if name not in known), MOST_UNKNOWN):
            # Translators: %(name)s is the name of a JSON field.
            text = _("“%(name)s” is not a known field.")
            self.problems.add(
                origin or str(Quote(name)), problem("unknown_field", text, name=Quote(name))
            )
        return {name: value[name] for name in known if value.get(name) is not None}

    def items(self, value: object, origin: str, name: str) -> list[Any]:
        if not isinstance(value, list | None):
            self.wrong_type(origin, name)
        elif value and len(value) > MOST_ITEMS:
            # Translators: %(name)s is the name of a JSON field.
            text = _("“%(name)s” has too many items. Most allowed: %(most)s.")
            self.problems.add(origin, problem("too_long", text, name=name, most=MOST_ITEMS))
            return []
        return value if isinstance(value, list) else []

    def copy(self, name: str, value: object, origin: str = "", *, many: bool = False) -> None:
        self.belongs(origin or name, name)
        values = self.items(value, origin or name, name) if many else [value]
        if all(isinstance(one, str | int) for one in values):
            self.fields[name] = [option_text(one) for one in values]
        else:
            self.wrong_type(origin or name, name)

    def copy_all(self, fields: Collection[str], rule_fields: Collection[str]) -> dict[str, Any]:
        """Copies plain fields, melds and rules; returns the whole body for what is nested."""
        body = self.json_object(self.body, "", (*fields, "rules"))
        for name, value in self.json_object(body.get("rules"), "rules", rule_fields).items():
            self.copy(name, value, "rules")
        for name, value in body.items():
            if name == "melds":
                self._copy_melds(value)
            elif name not in ("rules", "before", "outcome"):
                self.copy(name, value, many=name in ("flags", "riichi"))
        copied = Query(self.fields)
        if brought := pasted_link(copied):  # it fills in what the request leaves out
            known = {*fields, *(() if "rules" in body else rule_fields)}
            given = {name for name in copied if name != "hand" and copied.last(name)}
            self.fields |= {name: brought[name] for name in brought.keys() & known - given}
        return body

    def _copy_melds(self, value: object) -> None:
        melds = []
        for item in self.items(value, "melds", "melds"):
            meld = self.json_object(item, "melds", ("kind", "tiles"))
            if meld.get("kind") not in list(MeldKind) or not isinstance(meld.get("tiles"), str):
                text = _("Each meld needs “tiles” and a “kind”, which is one of: %(kinds)s.")
                self.problems.add("melds", problem("not_a_meld", text, kinds=", ".join(MeldKind)))
                continue
            if len(meld["tiles"]) > FIELD_LENGTH:
                self.problems.add("melds", too_long(FIELD_LENGTH))
                continue
            with self.problems.catching("melds"):
                melds.append(str(Meld(MeldKind(meld["kind"]), parse(meld["tiles"]))))
        self.fields["melds"] = [" ".join(melds)]
