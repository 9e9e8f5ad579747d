"""What every game's cards are made of: ids, references and words in two languages."""

import difflib
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationInfo

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Words = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True)]


class Model(BaseModel):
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
