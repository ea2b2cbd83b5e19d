"""The flags of every command that reads characters from files."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from posekiln.core.characters.sources import Reader


@dataclass
class ReaderFlags:
    key: Annotated[
        str | None,
        typer.Option(help="Read this key of PlayerPrefs (XML, plist or .reg) or of Easy Save."),
    ] = None
    encoding: Annotated[
        str | None, typer.Option(help="For text that is not Unicode, such as cp1251.")
    ] = None
    genders: Annotated[
        str | None,
        typer.Option(help="For a gender saved as a number: the names from 0, as in male,female."),
    ] = None

    def reader(self, owner: str | None = None, id: str | None = None) -> "Reader":
        from posekiln.core.characters.sources import Reader
        from posekiln.core.characters.values import gender_names

        try:
            "a".encode(self.encoding or "ascii")
        except (LookupError, ValueError):
            raise typer.BadParameter("it names no text encoding", param_hint="--encoding") from None
        return Reader(owner, id, self.key, self.encoding, gender_names(self.genders or ()))
