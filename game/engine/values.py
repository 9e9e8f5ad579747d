"""What events, options and states are built of. The rules make millions, so msgspec does it."""

from typing import dataclass_transform

from msgspec import Struct, field
from msgspec.structs import replace

__all__ = ["Holder", "Value", "field", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Frozen, and equal by its fields. It must not be part of a cycle of references."""


class Holder(Struct):
    """A state, or a part of one, that events change in place. `replace` makes a shallow copy."""
