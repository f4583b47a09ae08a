"""The family tree file that a command is given."""

import argparse
from pathlib import Path

from kinscope.gedcom import FamilyFile
from kinscope.hosts.site import SiteError, require_readable
from kinscope.model.tree import UnreadableFileError
from kinscope.privacy import View
from kinscope.wording.reading import refusal_text


def add_file(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", type=Path, help="a GEDCOM or GEDZIP file")


def add_pictures(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--pictures",
        metavar="FOLDER",
        type=Path,
        action="append",
        default=[],
        help="a folder beside or under FILE, or in its zip, that holds the tree's pictures; may be repeated",
    )


def read_file(path: Path, encoding: str | None) -> FamilyFile:
    require_readable(path)
    try:
        return FamilyFile(path.read_bytes(), path.name, encoding)
    except UnreadableFileError as error:
        raise SiteError(f"{path} could not be opened. {refusal_text(error)}") from error


def person_for(option: str, view: View, id: str) -> int:
    person = view.find(id)
    if person is None:
        raise SiteError(
            f"{option}: nobody in this file has the id {id}. To find an id, open the file in Kinscope, "
            "centre the chart on the person and look after #person= in the address."
        )
    return person
