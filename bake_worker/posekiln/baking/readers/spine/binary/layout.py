"""Combinators that describe the fields of a binary record."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from posekiln.baking.readers.spine.binary.cursor import Cursor, Record
from posekiln.baking.readers.spine.versions import Version

Step: TypeAlias = Callable[[Cursor, Record], None]
"""Reads some bytes into a record."""
Read: TypeAlias = Callable[[Cursor], object]

_FLAGS = "flags"


def group(*steps: Step) -> Step:
    def run(cursor: Cursor, record: Record) -> None:
        for step in steps:
            step(cursor, record)

    return run


def read(cursor: Cursor, layout: Step) -> Record:
    record: Record = {}
    layout(cursor, record)
    return record


def fields(names: str, read_one: Read) -> Step:
    """Read one value for each of the space-separated `names`."""
    split = names.split()

    def run(cursor: Cursor, record: Record) -> None:
        for name in split:
            record[name] = read_one(cursor)

    return run


def reals(names: str) -> Step:
    return fields(names, Cursor.real)


def booleans(names: str) -> Step:
    return fields(names, Cursor.boolean)


def fixed(**values: object) -> Step:
    return lambda cursor, record: record.update(values)


def color(name: str, size: int = 4) -> Step:
    return fields(name, lambda cursor: cursor.take(size).hex())


def word(name: str, words: Iterable[str]) -> Step:
    return fields(name, lambda cursor: cursor.pick(words, cursor.varint(), name))


def editor_only(*steps: Step) -> Step:
    return only_if(lambda cursor, record: cursor.has_editor_data, *steps)


def only_if(test: Callable[[Cursor, Record], object], *steps: Step) -> Step:
    then = group(*steps)
    return lambda cursor, record: then(cursor, record) if test(cursor, record) else None


def since(version: Version, *steps: Step) -> Step:
    return only_if(lambda cursor, record: cursor.version >= version, *steps)


def before(version: Version, *steps: Step) -> Step:
    return only_if(lambda cursor, record: cursor.version < version, *steps)


def by_version(layouts: dict[Version, Step]) -> Step:
    chosen = {version: version.pick(layouts) for version in Version if version >= min(layouts)}
    return lambda cursor, record: chosen[cursor.version](cursor, record)


flags = fields(_FLAGS, Cursor.byte)
"""A byte whose bits the steps below test. Bit 0 is the lowest."""


def flag_bits(record: Record, first: int, width: int = 1) -> int:
    bits: int = record[_FLAGS] >> first & (1 << width) - 1
    return bits


def when(bit: int, *steps: Step) -> Step:
    return only_if(lambda cursor, record: flag_bits(record, bit), *steps)


def switches(first_bit: int, names: str) -> Step:
    """Booleans that are each one bit."""
    return lambda cursor, record: record.update(
        {name: bool(flag_bits(record, bit)) for bit, name in enumerate(names.split(), first_bit)}
    )


def optional_reals(first_bit: int, names: str) -> Step:
    """Numbers that each follow only when their bit is set, and are 0 otherwise."""
    return group(
        *(
            group(fixed(**{name: 0}), when(bit, reals(name)))
            for bit, name in enumerate(names.split(), first_bit)
        )
    )


def packed_mix(first_bit: int) -> Step:
    """If the first bit is clear, the mix is 0. Else it is 1, or a float if the next is set."""
    return group(fixed(mix=0), when(first_bit, fixed(mix=1), when(first_bit + 1, reals("mix"))))


def packed_word(name: str, words: Iterable[str], first_bit: int, width: int) -> Step:
    return lambda cursor, record: record.update(
        {name: cursor.pick(words, flag_bits(record, first_bit, width), name)}
    )
