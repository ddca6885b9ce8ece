"""``wyrdlight build``: write the site."""

from pathlib import Path

import click

from ..errors import WyrdlightError
from ..site.archive import check_target, write_zip
from ..site.build import build_site
from ..site.output import replacing
from .options import pack_option
from .pack_warnings import warn_about

_BESIDE_THE_SITE = "OUT.zip"


@click.command()
@pack_option
@click.option(
    "--out",
    metavar="DIR",
    default="site",
    show_default=True,
    type=click.Path(path_type=Path),
    help="A new or empty folder, or a site built earlier.",
)
@click.option(
    "--zip",
    "zip_name",
    metavar="[FILE]",
    is_flag=False,
    flag_value=_BESIDE_THE_SITE,
    help="Also pack the site into one file: FILE, or the folder's name with .zip.",
)
@click.option("--force", is_flag=True, help="Replace pages of the site that somebody has changed.")
def command(packs: tuple[Path, ...], out: Path, zip_name: str | None, force: bool = False) -> None:
    """Build the site. If the build fails, the last good site stays as it is."""
    out = out.resolve()
    archive = None
    if zip_name:
        archive = Path(f"{out}.zip" if zip_name == _BESIDE_THE_SITE else zip_name).resolve()
        if archive == out:
            raise WyrdlightError(f"--out and --zip both name {out}. Give them different names.")
        check_target(archive)
    warn_about(packs)
    click.echo("Building the site...")
    with replacing(out, force) as folder:
        build_site(folder, packs)
    click.echo(f"Done. Open {out / 'index.html'}")
    if archive:
        write_zip(out, archive)
        click.echo(f"To hand it round: {archive} ({archive.stat().st_size / 1e6:.0f} MB)")
