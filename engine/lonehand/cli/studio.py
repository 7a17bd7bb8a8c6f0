"""`lonehand studio`"""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from lonehand.display.lines import printable
from lonehand.studio.site import studio_files
from lonehand.workbench.export_folder import NotExported, write_site
from lonehand.workbench.export_server import HOST, server_of


@click.command("studio")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Write it as a site for any file host."
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Copy Pyodide and the editor from this node_modules folder, so that it asks nothing of a CDN.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="A browser keeps the books of each port apart.",
)
@click.option("--open/--no-open", "opens", default=True, help="Whether to open it in your browser.")
def command(out: Path | None, runtime: Path | None, port: int, opens: bool) -> None:
    """Write, play, prove and publish in your browser.

    It serves the studio to this machine alone, until Ctrl-C.
    """
    try:
        files = studio_files(runtime)
        if out:
            write_site(out, files)
            click.echo(printable(f"Wrote the studio to {out}. Put that folder on any file host."))
            return
        with server_of(files, port) as server, suppress(KeyboardInterrupt):
            address = f"http://{HOST}:{server.server_port}/"
            click.echo(f"The studio is at {address} until you press Ctrl-C here.")
            if opens:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
    except NotExported as refusal:
        raise click.ClickException(printable(str(refusal))) from None
