"""What every game's cards are made of: ids, references, numbers and words."""

import difflib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from game.pack_format.limits import MAX_NUMBER, MAX_ORDINAL
from game.pack_format.locales import ENGLISH, language_code

OWNER_MARK = "__"
"""Follows the pack's id in each id that a player's pack adds. No built-in id ever has it."""
_CODE_PATTERN = r"^[a-z]{2,3}(_[A-Za-z0-9]+)*$"

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
Words = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True)]
Positive = Annotated[int, Field(strict=True, ge=1, le=MAX_NUMBER)]
Natural = Annotated[int, Field(strict=True, ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Field(strict=True, ge=-MAX_NUMBER, le=MAX_NUMBER)]
Ordinal = Annotated[int, Field(strict=True, ge=1, le=MAX_ORDINAL)]


if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass
else:
    ModelMetaclass = type(BaseModel)


class _FastInstanceChecks(ModelMetaclass):
    """Restores Python's `isinstance`: rules `match` on cards all the time; pydantic's is slow."""

    __instancecheck__ = type.__instancecheck__


class Model(BaseModel, metaclass=_FastInstanceChecks):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class _ByLanguage(Model):
    """A table of texts whose keys are language codes."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Words]

    def given_in(self, code: str) -> str | None:
        """Return the text in this language, if there is one."""
        return self.__dict__.get(code) or self.__pydantic_extra__.get(code)

    @model_validator(mode="after")
    def _keys_are_languages(self) -> Self:
        for key in self.__pydantic_extra__:
            if (code := language_code(key)) != key:
                hint = f"; write {code}" if code else ", such as en, ru or pt_BR"
                raise ValueError(f"{key!r} is not a language's code{hint}")
        return self

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler, /
    ) -> JsonSchemaValue:
        schema = handler.resolve_ref_schema(handler(core_schema))
        if schema.pop("required", None):
            schema.update(minProperties=1, minLength=1)
        schema.update(type=["string", "object"], propertyNames={"pattern": _CODE_PATTERN})
        return schema


class Text(_ByLanguage):
    """A plain string, or a text for each language's code. The first stands in for a missing en."""

    en: Words

    def __call__(self, code: str) -> str:
        """Return the text in this language, or else in English."""
        return self.given_in(code) or self.en

    @model_validator(mode="before")
    @classmethod
    def _fill_in_english(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {ENGLISH: given}
        if isinstance(given, dict) and given:
            return {ENGLISH: next(iter(given.values()))} | given
        return given


class CaseForm(_ByLanguage):
    """A name in one grammatical case, for each language's code. A plain string is the Russian."""

    @model_validator(mode="before")
    @classmethod
    def _read_a_plain_string(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {"ru": given} if given.strip() else {}
        return given


class Named(Model):
    """Something that sentences speak of by its name."""

    name: Text
    proper: bool = False
    """Whether its English name takes no "the": Brown Jenkin, Curwen's Daybook."""


class Declined(Named):
    """Something that sentences name as their object."""

    accusative: CaseForm = Field(default_factory=CaseForm)
    """In mid-sentence. By default, the name as it is."""


class FullyDeclined(Declined):
    """Somebody whom sentences also name as an owner, and as the taker of a gift."""

    genitive: CaseForm = Field(default_factory=CaseForm)
    dative: CaseForm = Field(default_factory=CaseForm)


def did_you_mean(name: object, known: Iterable[str]) -> str:
    """Return "; did you mean …?" with the nearest known name, or nothing if none is near."""
    near = difflib.get_close_matches(str(name).lower(), sorted(known), n=1)
    return f"; did you mean {near[0]!r}?" if near else ""


def refers_to(kind: str) -> AfterValidator:
    """Mark an id as a reference. `Pack.validate_entries` supplies the known ids of each kind."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context is None or name in info.context[kind]:
            return name
        known = info.context[kind]
        prefixed = sorted(each for each in known if each.endswith(OWNER_MARK + name))
        hint = did_you_mean(prefixed[0] if prefixed else name, known)
        raise ValueError(f"{name!r} is not among the {kind}{hint}")

    return AfterValidator(check)
