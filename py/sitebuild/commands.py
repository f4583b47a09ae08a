"""The commands of `build.py`. Until the virtual environment is entered, only the standard library exists."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild.assemble import build_site
from sitebuild.page_types import write_page_types
from sitebuild.project import DIST, ROOT, SOURCE, VENV, VENV_PROGRAMS, WEB
from sitebuild.shell import BuildError, run, say
from sitebuild.toolchain import set_up_chromium, set_up_node_modules, set_up_venv

_CHECKS = (  # folder, program, arguments
    (ROOT, VENV_PROGRAMS / "ruff", "check --quiet"),
    (ROOT, VENV_PROGRAMS / "ruff", "format --check --quiet"),
    (ROOT, VENV_PROGRAMS / "mypy", ""),
    (ROOT, VENV_PROGRAMS / "lint-imports", "--no-logo"),
    (WEB, "npm", "run --silent eslint"),
    (WEB, "npm", "run --silent prettier"),
    (WEB, "npm", "run --silent tsc"),
)


def build(_: list[str]) -> None:
    """Build the static site into dist/ (the default)."""
    build_site(DIST)
    say(f"Built the site in {DIST}")


def serve(arguments: list[str]) -> None:
    """Build, then serve on 127.0.0.1. Takes [FILE] [--port N] [--no-browser]."""
    from kinscope.hosts.cli import main as kinscope

    build([])
    sys.exit(kinscope(["serve", *arguments], site=DIST))


def lint(_: list[str]) -> None:
    """Run the linters, the formatters' checks and the type checks."""
    _prepare_checks()
    _check()


def _prepare_checks() -> None:
    set_up_node_modules()
    write_page_types()


def _check() -> None:
    failures = []
    for folder, program, arguments in _CHECKS:
        try:
            run(program, *arguments.split(), cwd=folder, env=_with_source())
        except BuildError as error:
            failures.append(str(error))
    if failures:
        raise BuildError("\n".join(failures))


def test(arguments: list[str]) -> None:
    """Lint, build, then run the unit and browser tests. Further arguments go to pytest."""
    _prepare_checks()
    with ThreadPoolExecutor() as meanwhile:  # the build keeps only one core busy
        steps = meanwhile.submit(set_up_chromium), meanwhile.submit(_check)
        build([])
    for step in steps:
        step.result()
    _run_in_browser("pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", *arguments)


def bench(arguments: list[str]) -> None:
    """Build, then run the benchmark. Further arguments go to it."""
    build([])
    _run_in_browser("e2e.bench", *arguments)


def _run_in_browser(module: str, *arguments: str) -> None:
    run(
        sys.executable,
        "-m",
        module,
        *arguments,
        env={**_with_source(), "KINSCOPE_CHROMIUM": set_up_chromium()},
    )


def _with_source() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(SOURCE)}


_COMMANDS = {command.__name__: command for command in (build, serve, lint, test, bench)}


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Every command first sets up what it needs.",
        epilog="\n".join(f"  {name:6} {command.__doc__}" for name, command in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", choices=_COMMANDS, default="build")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if options.arguments and options.command in {"build", "lint"}:
        parser.error(f"{options.command} takes no arguments")
    return options


def _start_again_with(python: Path) -> int:
    command = [str(python), str(ROOT / "build.py"), *sys.argv[1:]]
    if os.name == "posix":
        os.execv(python, command)  # the same process, so that a signal to it stops a server
    return subprocess.call(command)


def main() -> int | str:
    """Returns the exit status, or the message to fail with."""
    options = _parse()
    try:
        python = set_up_venv()
        if Path(sys.prefix).resolve() != VENV:
            return _start_again_with(python)
        _COMMANDS[options.command](options.arguments)
    except BuildError as error:
        return str(error)
    except KeyboardInterrupt:
        return 130
    return 0
