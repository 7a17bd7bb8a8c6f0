"""`lonehand`, which imports a command only when it is called, so that play starts quickly."""

from importlib import import_module

import click

COMMANDS = ("play", "hero", "new", "check", "odds", "test", "map", "export")
"""Each is the `command` of the module with its name."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"lonehand.cli.{cmd_name}").command if cmd_name in COMMANDS else None


@click.group(cls=Commands)
def main() -> None:
    """Solo text adventures played by real tabletop rules."""
