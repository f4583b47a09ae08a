"""`kinscope publish`."""

import argparse
from datetime import date
from pathlib import Path

from kinscope.hosts.console import add_encoding, say
from kinscope.hosts.language_option import add_language, language_in
from kinscope.hosts.living_option import add_living
from kinscope.hosts.memory import without_collecting
from kinscope.hosts.publish import publish
from kinscope.hosts.tree_file import add_file, add_pictures

ABOUT = "Write a web site that opens your tree, with living and private people removed."


def declare(command: argparse.ArgumentParser) -> None:
    add_file(command)
    command.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help="a new folder, or one published to before"
    )
    command.add_argument("--title", default="", help="the site's title (default: Family tree)")
    command.add_argument(
        "--home", metavar="ID", help="the id of the person whom the site opens on, such as I12"
    )
    add_living(command)
    add_pictures(command)
    command.add_argument(
        "--list-left-out", action="store_true", help="also print each passage of text that was left out"
    )
    add_language(command, "site")
    add_encoding(command)


@without_collecting()
def run(options: argparse.Namespace, site: Path) -> None:
    summary = publish(
        site,
        options.file,
        options.out,
        date.today(),
        title=options.title,
        language=language_in(site, options.lang),
        home=options.home,
        living=options.living,
        encoding=options.encoding,
        picture_folders=options.pictures,
    )
    say(f"{summary.passage_list()}\n\n{summary}" if options.list_left_out else str(summary))
