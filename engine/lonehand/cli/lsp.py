"""`lonehand lsp`"""

import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors add it.")
def command() -> None:
    """Serve an editor as its language server.

    The editor starts it, and talks to it over standard input and output.
    """
    from lonehand.editing.proving import in_a_process
    from lonehand.editing.server import Server

    Server(in_a_process).start_io()
