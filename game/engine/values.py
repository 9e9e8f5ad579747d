"""The base classes of events, options and states. The rules make millions, so they use msgspec."""

from typing import dataclass_transform

from msgspec import Struct, field
from msgspec.structs import replace

__all__ = ["Holder", "Value", "field", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A frozen struct, equal by its fields. It must not be part of a reference cycle."""


class Holder(Struct):
    """A state, or a part of one, that events change in place. `replace` makes a shallow copy."""
