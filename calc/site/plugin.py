"""The MkDocs plugin: it adds the generated pages, the assets and the Python runtime."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from ..errors import WyrdlightError
from ..packs import load_packs
from ..rulebook import Rulebook
from . import pyodide, theme
from .broken_links import broken_links
from .club import Club, club_of
from .contents import site_contents
from .material_styles import add_material_styles
from .page import Page
from .pages import offline
from .pages.manual import fit_tables, written_page
from .static_files import ASSETS, with_assets

log = get_plugin_logger(__name__)


class _Options(base.Config):  # type: ignore[no-untyped-call]
    packs = config_options.ListOfItems(config_options.Type(str), default=[])


@contextmanager
def _reported() -> Iterator[None]:
    """Have MkDocs print our errors as messages, not tracebacks."""
    try:
        yield
    except WyrdlightError as error:
        raise PluginError(str(error)) from error


class WyrdlightPlugin(BasePlugin[_Options]):  # type: ignore[no-untyped-call]
    """Generates the rule pages in memory, so that they are never committed or stale."""

    _folders: list[Path]
    _rulebook: Rulebook
    _club: Club
    _pages: dict[str, Page]

    def on_config(self, config: MkDocsConfig) -> None:
        project = Path(config.config_file_path).parent
        self._folders = [project / folder for folder in self.config.packs]
        with _reported():
            self._rulebook = load_packs(self._folders)
            self._club = club_of(self._rulebook, self._folders, config.site_name)
        theme.configure(config, self._club)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        theme.drop_unused_files(files)
        written = [written_page(f.src_uri, f.content_string) for f in files.documentation_pages()]
        with _reported():
            generated, data = site_contents(self._rulebook, self._club, written)
        self._pages = {page.path: page for page in generated + written}
        for page in generated:
            files.append(File.generated(config, page.path, content=page.markdown))
        for address, content in with_assets(data).items():
            files.append(_Verbatim.generated(config, address, content=content))

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        ours = page.meta["wyrdlight"] = self._pages[page.file.src_uri]
        return fit_tables(html) + str(ours.html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        theme.prepare(env, self._club, {page.address for page in self._pages.values()})
        for problem in broken_links(self._pages.values(), {file.dest_uri for file in files}):
            log.warning(problem)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        with _reported():
            add_material_styles(site)
            pyodide.install(self._rulebook, site)
            # Last, since it lists every other file.
            offline.install(site, self._club.name)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> None:
        built_in = Path(config.config_file_path).with_name("rules_src")
        for folder in (built_in, ASSETS, *self._folders):
            if folder.is_dir():
                server.watch(str(folder))


class _Verbatim(File):
    """A file that is copied as it is, even if it is Markdown: a download, not a page."""

    def is_documentation_page(self) -> bool:
        return False
