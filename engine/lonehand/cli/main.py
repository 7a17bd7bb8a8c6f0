"""`lonehand`, which imports a command only when it is called, so that play starts quickly."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from lonehand.cli.common import open_disk, open_front, open_hall, plain_option, saves_option

COMMANDS = (
    *("play", "hero", "install", "uninstall"),
    *("studio", "new", "check", "odds", "test", "map", "export", "lsp"),
)
"""Each is the `command` of the module with its name."""


class Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        # Starting makes many objects and no garbage, so the usual threshold of 700 only slows it.
        gc.set_threshold(100_000)
        sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115 - it stands in for a closed one.
        # A story may be in any script, and Windows would pipe it in a code page that has few letters.
        # PowerShell can start what it pipes in with a byte-order mark.
        for stream, piped in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=stream.encoding if stream.isatty() else piped, errors="replace")
        try:
            return super().main(*args, **options)
        except OSError as error:
            # Such as a full disk under redirected output.
            sys.exit(f"lonehand: {error}")
        except MemoryError:
            sys.exit("lonehand: the machine has run out of memory")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [*args[1:], "--help"] if args[:1] == ["help"] else args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"lonehand.cli.{cmd_name}").command if cmd_name in COMMANDS else None


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@plain_option
@saves_option
@click.version_option(package_name="lonehand", message="lonehand %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Solo text adventures played by real tabletop rules.

    With no command, it opens the hall: continue, pick or create a hero, and pick an adventure.
    """
    if context.invoked_subcommand is None:
        from lonehand.ui.flows.hall import HallFlow

        dialogue = open_front().converse(HallFlow(open_hall(), open_disk()).flow())
        # Someone at a keyboard has seen each problem and moved on. A script has not.
        context.exit(int(dialogue.troubled and not sys.stdin.isatty()))
