"""How much a pack may hold. docs/modding.md states these, so they may rise but never fall."""

MEGABYTE = 2**20

MAX_PACK_BYTES = 64 * MEGABYTE
MAX_FILES = 2000
MAX_TOML_BYTES = 2 * MEGABYTE
"""All of a pack's TOML together."""
MAX_CATALOGUE_BYTES = 4 * MEGABYTE
"""All of one language's .po files in a pack."""
MAX_RULES_PAGE = 200_000
"""In characters."""

MAX_ENTRIES = 2000
MAX_NESTING = 24
MAX_LIST = 32
MAX_EFFECTS = 64
"""The effects in one entry, however they are nested."""
MAX_TEXT = 1000

MAX_NUMBER = 40
MAX_ORDINAL = 99
