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


class _PlainChecks(ModelMetaclass):
    """Rules `match` on cards all the time, and pydantic's own check is several times as slow."""

    __instancecheck__ = type.__instancecheck__


class Model(BaseModel, metaclass=_PlainChecks):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Text(Model):
    """Words in English and Russian. A plain string, or one language alone, stands for both."""

    en: Words
    ru: Words

    def __call__(self, language: str) -> str:
        return self.ru if language == "ru" else self.en

    @model_validator(mode="before")
    @classmethod
    def _one_language_serves(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {"en": given, "ru": given}
        if isinstance(given, dict) and len(given) == 1:
            return dict.fromkeys(("en", "ru"), *given.values()) | given
        return given

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler, /
    ) -> JsonSchemaValue:
        schema = handler.resolve_ref_schema(handler(core_schema))
        schema.pop("required", None)
        schema.update(type=["string", "object"], minProperties=1, minLength=1)
        return schema


class Named(Model):
    """Something that sentences speak of by its name."""

    name: Text
    proper: bool = False
    """Its English name takes no "the": Brown Jenkin, Curwen's Daybook."""


class Declined(Named):
    """One whom Russian sentences name as their object."""

    accusative: str = ""
    """The Russian name as the object of a verb, in mid-sentence. By default, the name as it is."""

    @model_validator(mode="after")
    def _falls_back_on_the_name(self) -> Self:
        if not self.accusative:
            self.__dict__["accusative"] = self.name.ru  # the model is frozen
        return self


def near_miss(name: object, known: Iterable[str]) -> str:
    """The end of a message, which is empty if nothing is near."""
    near = difflib.get_close_matches(str(name).lower(), sorted(known), n=1)
    return f"; did you mean {near[0]!r}?" if near else ""


def refers_to(kind: str) -> AfterValidator:
    """Mark an id as a reference. `Pack.sift` supplies the known ids of each kind."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context is None or name in info.context[kind]:
            return name
        raise ValueError(f"{name!r} is not among the {kind}{near_miss(name, info.context[kind])}")

    return AfterValidator(check)


def told_apart(offers: tuple[Any, ...]) -> tuple[Any, ...]:
    if len({offer.label.en for offer in offers}) < len(offers):
        raise ValueError("two offers have the same label, by which a save knows them")
    return offers
