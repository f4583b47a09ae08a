"""Values that are made by the hundred thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[Value]) -> type[Value]:
    """A dataclass that only the type checker freezes. Freezing it for real would treble the cost of each."""
    return dataclass(slots=True, unsafe_hash="__hash__" not in vars(cls))(cls)
