"""Finds characters in files, folders and JSON Lines, one at a time."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from posekiln.core.characters import player_prefs, raw_json
from posekiln.core.characters.documents import LINES_SUFFIXES, documents_in, whole_file
from posekiln.core.characters.legacy import first_of_each_kind, read_character
from posekiln.core.characters.raw_json import Object, Value, Warn
from posekiln.core.characters.rules import MAX_BYTES
from posekiln.core.characters.values import read_name, refusal
from posekiln.core.characters.wrappers import typed_members
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.text import well_formed
from posekiln.v1.character_pb2 import Character

DEFAULT_ID = "main"

_SAMPLE_BYTES = 2**20
"""Files are read as streams, so this much of the start decides the encoding."""
_JSON_SUFFIXES = (".json", ".txt", "")
_WRAPPER_KEYS = ("owner", "id", "display_name", "public", "character")


@dataclass
class Record:
    """The result of one line or file of the input: a character, an error, or only a warning."""

    place: str
    character: Character | None = None
    error: str = ""
    warnings: list[str] = field(default_factory=list)
    outcome: str = ""
    """What an import did with the character, such as "created"."""

    def size(self) -> int:
        return self.character.ByteSize() if self.character else 0


@dataclass(frozen=True)
class Reader:
    """`owner` and `id` are defaults. `key` picks a value of a PlayerPrefs or Easy Save file."""

    owner: str | None = None
    id: str | None = None
    key: str | None = None
    encoding: str | None = None
    genders: Sequence[str] = ()

    def character_at(self, path: Path, warn: Warn) -> Character:
        """Read one file, or standard input for "-". Errors and warnings name it."""
        warnings: list[str] = []
        try:
            character = self.character_in(whole_file(path, self.key), warnings.append)
        except PosekilnError as error:
            raise Reason[error.reason].error(f"{path}: {error}") from None
        for warning in first_of_each_kind(warnings):
            warn(f"{path}: {warning}")
        return character

    def character_in(self, data: bytes, warn: Warn) -> Character:
        """Read a whole file: legacy JSON, or PlayerPrefs."""
        if player_prefs.is_player_prefs(data):
            if self.key is None:
                raise Reason.INVALID_CHARACTER.error(
                    "It looks like a PlayerPrefs file. Name the character's key with --key."
                )
            document = self._parse(player_prefs.read_pref(data, self.key), warn)
        elif self.key is None:
            document = self._parse(data, warn)
        else:
            document = self._easy_save_value(data, self.key, warn)
        return read_character(document, warn, self.genders)

    def records_in(self, path: Path) -> Iterator[Record]:
        """Yield every record of a folder or a file. A bad one does not stop the rest."""
        if path.is_dir():
            yield from self._folder(path, ())
        elif self.key is not None:
            yield self._file(path, self.owner, self.id or self.key)
        else:
            yield from self._lines(path)

    def _folder(self, folder: Path, above: tuple[str, ...]) -> Iterator[Record]:
        with os.scandir(folder) as entries:  # unsorted, to keep memory constant
            for entry in entries:
                path = Path(entry.path)
                try:
                    if entry.name.startswith(".") or entry.name == "__MACOSX":
                        continue
                    if entry.is_dir() and not folder.resolve().is_relative_to(path.resolve()):
                        yield from self._folder(path, (*above, entry.name))
                    else:
                        yield from self._folder_entry(path, above)
                except OSError as error:
                    yield Record(str(path), error=f"{error.strerror}.")

    def _folder_entry(self, path: Path, above: tuple[str, ...]) -> Iterator[Record]:
        suffix = path.suffix.lower()
        names = [*above, path.stem.removesuffix(".json")]
        owner = self.owner or names.pop(0)
        if path.exists() and not path.is_file():
            yield Record(str(path), warnings=["Skipped: it is not a file."])
        elif self.key is not None:
            yield self._file(path, owner, self.id or self.key)
        elif suffix in LINES_SUFFIXES:
            yield from self._lines(path)
        elif suffix in _JSON_SUFFIXES:
            yield self._file(path, owner, "/".join(names) or self.id or DEFAULT_ID)
        else:
            yield Record(str(path), warnings=["Skipped: it is not a .json, .txt or .jsonl file."])

    def _file(self, path: Path, owner: str | None, id: str) -> Record:
        def read(warn: Warn) -> Character:
            return _named(self.character_in(whole_file(path, self.key), warn), owner, id)

        return _record(str(path), read)

    def _easy_save_value(self, data: bytes, key: str, warn: Warn) -> Value:
        values: dict[str, Value] = {}
        with suppress(PosekilnError):
            values = typed_members(self._parse(data, warn))
        if key not in values:
            raise Reason.INVALID_CHARACTER.error(
                f"It has no key {quoted(key)}. It has {listed(values)}."
                if values
                else "It is not a PlayerPrefs file (XML, a plist or a .reg export) or Easy Save's."
            )
        return values[key]

    def _lines(self, path: Path) -> Iterator[Record]:
        with io.BufferedReader(io.FileIO(path), _SAMPLE_BYTES) as stream:
            sample, warnings = stream.peek(), list[str]()
            if player_prefs.is_player_prefs(sample):
                yield _record(str(path), partial(self.character_in, sample))
                return
            encoding = raw_json.encoding_for(sample, warnings.append, self.encoding)
            if warnings:
                yield Record(str(path), warnings=warnings)
            # Undecodable bytes become lone surrogates, so only their own line fails.
            with io.TextIOWrapper(stream, encoding, "surrogateescape") as text:
                try:
                    for place, content in documents_in(path, text):
                        if well_formed(content) == content:
                            yield from self._document(place, content)
                        else:
                            yield Record(place, error=raw_json.not_text(encoding).message)
                except UnicodeError as error:
                    yield Record(str(path), error=f"The rest of it cannot be read: {error}.")
                except PosekilnError as error:
                    yield Record(str(path), error=error.message)

    def _document(self, place: str, content: str) -> Iterator[Record]:
        """Yield an object's record, or one for each object of a list."""
        warnings: list[str] = []
        try:
            document = self._parse(content, warnings.append)
        except PosekilnError as error:
            yield Record(place, error=error.message)
            return
        if warnings:
            yield Record(place, warnings=warnings)
        if isinstance(document, list):
            for index, entry in enumerate(document):
                yield _record(f"{place}[{index}]", partial(self._named_character, entry))
        else:
            yield _record(place, partial(self._named_character, document))

    def _named_character(self, document: Value, warn: Warn) -> Character:
        if not isinstance(document, Object):
            raise refusal("The record", document, "a JSON object")
        fields = dict(document.members)
        if "character" in fields and "gender" not in map(str.lower, fields):
            character = _with_details(
                read_character(fields["character"], warn, self.genders), fields, warn
            )
        else:
            looks = [member for member in document.members if member[0] not in ("owner", "id")]
            character = read_character(Object(looks), warn, self.genders)
        id = fields.get("id", self.id or DEFAULT_ID)
        return _named(character, fields.get("owner", self.owner), id)

    def _parse(self, content: str | bytes, warn: Warn) -> Value:
        if isinstance(content, bytes):
            return raw_json.load(content, warn, self.encoding)
        return raw_json.parse(content, warn)


def _with_details(character: Character, fields: dict[str, Value], warn: Warn) -> Character:
    if fields.get("display_name"):
        character.display_name = read_name(fields["display_name"], "display_name")
    if not isinstance(public := fields.get("public") or False, bool):
        raise refusal("public", public, "true or false")
    character.public = public
    if ignored := [key for key in fields if key not in _WRAPPER_KEYS]:
        warn(f'Keys beside "character" are not kept: {listed(ignored)}.')
    return character


def _named(character: Character, owner: Value, id: Value) -> Character:
    if owner is None:
        raise refusal("owner", None, "in the record, or given with --owner")
    character.owner, character.id = read_name(owner, "owner"), read_name(id, "id")
    return character


def _record(place: str, read: Callable[[Warn], Character]) -> Record:
    warnings: list[str] = []
    try:
        record = Record(place, read(warnings.append), warnings=first_of_each_kind(warnings))
    except PosekilnError as error:
        return Record(place, error=error.message)
    if (size := record.size()) > MAX_BYTES:  # it would fail its whole batch
        return Record(place, error=f"The character takes {size} bytes; the most is {MAX_BYTES}.")
    return record
