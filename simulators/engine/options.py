"""Rule sets are flat frozen values whose every option lists its choices."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from .refusals import Impossible

T = TypeVar("T")
Value = bool | int | str


def option(default: T, choices: tuple[T, ...]) -> T:
    return field(default=default, metadata={"choices": choices})


@dataclass(frozen=True, slots=True)
class Options:
    def __post_init__(self) -> None:
        for name, choices in choices_of(type(self)).items():
            value = getattr(self, name)
            if value not in choices or type(value) is not type(choices[0]):
                raise Impossible("no_such_option", name=name, text=value)

    def differences(self, other: "Options") -> dict[str, Any]:
        """Our values for the options in which `other` differs."""
        values = {name: getattr(self, name) for name in choices_of(type(self))}
        return {name: value for name, value in values.items() if value != getattr(other, name)}


def choices_of(kind: type[Options]) -> dict[str, tuple[Value, ...]]:
    return {one.name: one.metadata.get("choices", (True, False)) for one in fields(kind)}
