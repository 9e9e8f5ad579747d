"""A model as JSON Schema."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import DictSchema, TaggedUnionSchema


class _ForEditors(GenerateJsonSchema):
    """Leaves out OpenAPI's `discriminator`, and titles that only repeat a field's name."""

    ignored_warning_kinds = {"skipped-choice", "skipped-discriminator"}  # noqa: RUF012

    def tagged_union_schema(self, schema: TaggedUnionSchema) -> JsonSchemaValue:
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"]}

    def dict_schema(self, schema: DictSchema) -> JsonSchemaValue:
        """Forbid other keys, or an entry whose id does not fit the pattern would pass unchecked."""
        return {"additionalProperties": False, **super().dict_schema(schema)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_ForEditors)
    return {"$schema": _ForEditors.schema_dialect, **schema}
