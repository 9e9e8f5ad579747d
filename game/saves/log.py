"""A save in memory: the bytes that its file should hold, and the records not taken back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from game.engine import Chosen, Record
from game.saves.checksum import encode_line
from game.saves.codec import Codec
from game.saves.header import Header, Summary


@dataclass
class Log:
    header: Header
    codec: Codec
    content: bytearray
    """The file's bytes, which are only ever appended to."""
    checksum: int
    last_number: int = 0
    records: list[Record] = field(default_factory=list)
    """The records that no rewind has taken back."""
    numbers: list[int] = field(default_factory=list)
    """The number that each of them has in the file."""
    summary: Summary | None = None
    cut_off_at: int | None = None
    """The line of a half-written last record, which reading dropped."""
    last_answers: dict[int, int] = field(default_factory=dict)
    """For each seat, the number of the last answer that it gave itself, even if taken back."""

    def extend(self, records: Iterable[Record]) -> None:
        for record in records:
            self.add(self.codec.encode(record))
            self.note_record(record)

    def note_record(self, record: Record) -> None:
        """Note that the last line holds this record, which is now in force."""
        self.records.append(record)
        self.numbers.append(self.last_number)
        if type(record) is Chosen and not record.automatic:
            self.last_answers[record.option.seat] = self.last_number

    def rewind(self, length: int) -> None:
        """Add a line that takes back all but the first `length` records."""
        self.add({"rewind": self.numbers[length - 1] if length else 0})
        del self.records[length:], self.numbers[length:]

    def summarise(self, summary: Summary) -> None:
        if summary != self.summary:
            self.add({"summary": summary.model_dump(mode="json", exclude_defaults=True)})
            self.summary = summary

    def add(self, fields: dict[str, Any]) -> None:
        """Append a numbered line with these fields and its checksum."""
        self.last_number += 1
        line, self.checksum = encode_line({"n": self.last_number, **fields}, self.checksum)
        self.content += line
