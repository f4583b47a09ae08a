"""`kinscope mcp`."""

import argparse
from pathlib import Path

from kinscope.hosts.console import add_encoding
from kinscope.hosts.mcp.followed_file import FollowedFile
from kinscope.hosts.site import SiteError, require_readable
from kinscope.hosts.tree_file import add_file
from kinscope.session.errors import RefusalError

ABOUT = "Offer your tree to an assistant app, as an MCP server on standard input and output."


def declare(command: argparse.ArgumentParser) -> None:
    add_file(command)
    command.add_argument(
        "--include-living", action="store_true", help="share living people too; private ones stay hidden"
    )
    add_encoding(command)


def run(options: argparse.Namespace, site: Path) -> None:
    path = options.file.expanduser()  # an app starts the command with no shell
    require_readable(path)
    file = FollowedFile(path, include_living=options.include_living, encoding=options.encoding)
    try:
        file.current()
    except RefusalError:
        raise SiteError(f"{path} could not be opened. {file.problem}") from None

    from kinscope.hosts.mcp.server import serve

    serve(site, file)
