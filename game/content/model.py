"""What every game's cards are made of: ids, references and words in two languages."""

import difflib
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationInfo

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Words = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True)]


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
    en: Words
    ru: Words

    def __call__(self, language: str) -> str:
        return self.ru if language == "ru" else self.en


def refers_to(kind: str) -> AfterValidator:
    """Mark an id as a reference. `Pack.validate` supplies the known ids of each kind."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context is None or name in info.context[kind]:
            return name
        near = difflib.get_close_matches(name, sorted(info.context[kind]), n=1)
        hint = f"; did you mean {near[0]!r}?" if near else ""
        raise ValueError(f"{name!r} is not among the {kind}{hint}")

    return AfterValidator(check)
