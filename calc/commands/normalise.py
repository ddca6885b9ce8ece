"""``wyrdlight normalise``: draft a pack from an article."""

from pathlib import Path

import click

from ..articles.optional_libraries import explaining_missing_library
from ..packs.folders import built_in_folders

_LONGEST_SHOWN = 300


@click.command("normalise")
@click.argument("article", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The new pack's folder. Its name becomes the pack's id.",
)
@click.option("--force", is_flag=True, help="Replace the draft that is in DIR.")
def command(article: Path, out: Path, force: bool) -> None:
    """Draft a pack from a .txt, .md, .html, .docx or .pdf article."""
    with explaining_missing_library():
        from ..articles.draft import draft_pack, slug
        from ..articles.save import refuse_to_overwrite, save_draft
        from ..articles.wording import shorten

    if not force:
        refuse_to_overwrite(out)
    draft = draft_pack(article)
    pack_id = slug(out.resolve().name) or "draft"
    if pack_id in (folder.stem for folder in built_in_folders()):
        pack_id += "-draft"
    for copy in save_draft(draft, pack_id, out):
        click.echo(copy, err=True)

    counts = ", ".join(f"{kind} {len(entries)}" for kind, entries in sorted(draft.lists.items()))
    click.echo(f'Drafted "{draft.credit.title}" as the pack {pack_id} in {out}: {counts}.')
    notes = sorted(
        (entry["source_line"], entry["id"], note)
        for entries in draft.lists.values()
        for entry in entries
        for note in entry.get("review", [])
    )
    if notes or not draft.credit.author:
        click.echo("\nTo review:")
    if not draft.credit.author:
        click.echo(f"{article}: No author was found. Add one to the credit in pack.yaml.")
    for line, entry_id, note in notes:
        shown = shorten(note.replace("{{", "{").replace("}}", "}"), _LONGEST_SHOWN)
        click.echo(f"{article}:{line}: {entry_id}: {shown}")
    click.echo(
        "\nThe draft holds the article's own sentences: reword them before you publish.\n"
        "Then run `wyrdlight check` on the folder, and `wyrdlight audit` to see what it lacks."
    )
