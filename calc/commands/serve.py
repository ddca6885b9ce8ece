"""``wyrdlight serve``: preview the site while a pack is being written."""

import signal
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import click

from ..site.preview.builder import Builder
from ..site.preview.server import open_server
from ..site.preview.watch import changes
from .options import pack_option
from .pack_warnings import warn_about


@click.command(short_help="Serve the site here, and rebuild it at each save.")
@pack_option
@click.option(
    "--port",
    default=8000,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="The port to listen on, or 0 for any free one.",
)
def command(packs: tuple[Path, ...], port: int) -> None:
    """Serve the site on this computer, and rebuild it whenever a file is saved.

    A mistake is shown here and in the browser, over the last good site.
    """
    # Leave by an exception, so that the temporary folder is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="wyrdlight-", ignore_cleanup_errors=True) as folder:
        builder = Builder(Path(folder), packs)
        with open_server(builder, port) as server, suppress(KeyboardInterrupt):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://127.0.0.1:{server.server_port}/"
            for _ in changes(packs):
                warn_about(packs)
                click.echo("Building...")
                state = builder.rebuild()
                if state.problems:
                    kept = "The last good site is still at" if state.site else "Waiting at"
                    click.echo(f"{state.problems}\n{kept} {address}", err=True)
                else:
                    click.echo(f"Serving {address} (Ctrl+C stops it)")
