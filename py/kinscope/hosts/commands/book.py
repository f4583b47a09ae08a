"""`kinscope book`."""

import argparse
from datetime import date
from pathlib import Path

from kinscope.book.html import html_file
from kinscope.book.pages import PictureAddress
from kinscope.book.planning import NoBookError, Order
from kinscope.book.plans import BookKind
from kinscope.book.writing import write_book
from kinscope.export import Album
from kinscope.hosts.console import add_encoding, say
from kinscope.hosts.language_option import add_language, language_in
from kinscope.hosts.living_option import add_living
from kinscope.hosts.publish.originals import Originals
from kinscope.hosts.site import SiteError, require_readable
from kinscope.hosts.tree_file import add_file, add_pictures, person_for, read_file
from kinscope.privacy import Living, Policy, Views
from kinscope.wording.catalogue import speaking

ABOUT = "Write a book as one HTML file, with living and private people left out."


def declare(command: argparse.ArgumentParser) -> None:
    add_file(command)
    command.add_argument(
        "--kind", choices=[kind.value for kind in BookKind], required=True, help="whom the book is about"
    )
    command.add_argument("--out", metavar="FILE.html", type=Path, required=True, help="the file to write")
    command.add_argument(
        "--person", metavar="ID", help="the id of the person whom it starts from (default: the home person)"
    )
    command.add_argument(
        "--generations",
        metavar="N",
        type=_generations,
        help="how many generations of ancestors or descendants; 1 is parents or children (default: all)",
    )
    command.add_argument("--title", default="", help="the book's title")
    command.add_argument("--reader", metavar="ID", help="say how each person is related to this one")
    add_living(command)
    add_pictures(command)
    add_language(command, "book")
    add_encoding(command)


def _generations(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1")
    return int(text)


def run(options: argparse.Namespace, site: Path) -> None:
    tree, out, language = options.file, options.out, language_in(site, options.lang)
    require_readable(tree)
    if out.suffix.lower() not in (".html", ".htm") or (out.exists() and out.samefile(tree)):
        raise SiteError(f"--out: {out} must be a new name that ends in .html.")
    file = read_file(tree, options.encoding)
    views = Views(file.tree, date.today())
    everyone = views[Policy.EVERYTHING]
    order = Order(
        BookKind(options.kind),
        file.tree.home if options.person is None else person_for("--person", everyone, options.person),
        options.title,
        options.generations,
        None if options.reader is None else person_for("--reader", everyone, options.reader),
    )
    embedded = _embedder(Originals(file, tree.parent), options.pictures)
    try:
        with speaking(language):
            book = write_book(views[options.living.policy], order, options.living, embedded)
            page = html_file(book)
    except NoBookError as error:
        hint = " See --person, --generations and --include-living." if options.living is Living.HIDDEN else ""
        raise SiteError(f"{error}{hint}") from error
    out.write_bytes(page.encode())
    say(f"Wrote “{book.title}” to {out}. Open it in a browser to read it, print it or save it as a PDF.")


def _embedder(originals: Originals, folders: list[Path]) -> PictureAddress:
    """The album strips each picture of its metadata, and refuses any that may show someone else."""
    from kinscope.hosts.publish.portraits import data_address  # no other command needs Pillow

    addresses: dict[str, str | None] = {}

    def store(name: str, content: bytes) -> None:
        addresses[name] = data_address(name.rpartition(".")[2], content)

    album = Album(originals.clearance(folders), originals.read, store)
    return lambda path: addresses.get(album.name(path) or "")
