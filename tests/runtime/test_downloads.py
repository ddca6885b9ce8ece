"""A pinned package is downloaded once, and a bad download is never kept."""

import base64
import hashlib
import io
import random
import socket
import subprocess
import sys
import tarfile

import pytest
from harness.server import hosted

from wyrdlight.errors import WyrdlightError
from wyrdlight.site.pyodide import npm, pins

CONTENT = random.Random(1).randbytes(600_000)


def make_archive():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/lantern.js")
        member.size = len(CONTENT)
        archive.addfile(member, io.BytesIO(CONTENT))
    return buffer.getvalue()


ARCHIVE = make_archive()
PIN = pins.Pin("lantern", "1.0.0", base64.b64encode(hashlib.sha512(ARCHIVE).digest()).decode())


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WYRDLIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(pins, "PACKAGES", (PIN,))
    return tmp_path / "cache"


@pytest.fixture
def registry(tmp_path, monkeypatch, cache):
    """A registry of our own, whose ``archive`` is the file that it serves."""
    archive = tmp_path / "registry" / "lantern" / "-" / "lantern-1.0.0.tgz"
    archive.parent.mkdir(parents=True)
    archive.write_bytes(ARCHIVE)
    with hosted(tmp_path / "registry") as host:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", host.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        host.archive = archive
        yield host


def lantern():
    return npm.npm_file("lantern", "lantern.js")


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_package_is_downloaded_once_and_shows_progress(registry, capsys):
    assert lantern() == lantern() == npm.npm_files("lantern")["lantern.js"] == CONTENT
    assert len(registry.log) == 1
    assert capsys.readouterr().err == "Downloading lantern 1.0.0 (needed once) ...\n"


@pytest.mark.parametrize(
    "served", [ARCHIVE[:1000], b"", b"<h1>Sign in to the Wi-Fi</h1>"], ids=["cut", "empty", "page"]
)
def test_a_damaged_download_is_refused_and_the_next_build_recovers(registry, cache, served):
    registry.archive.write_bytes(served)
    with pytest.raises(WyrdlightError, match=r"lantern 1\.0\.0 .* is damaged"):
        lantern()
    assert files_in(cache) == []
    registry.archive.write_bytes(ARCHIVE)
    assert lantern() == CONTENT


def test_a_missing_package_names_the_status(registry, cache):
    registry.archive.unlink()
    with pytest.raises(WyrdlightError, match=r"Could not download lantern 1\.0\.0 .*404"):
        lantern()
    assert files_in(cache) == []


def test_no_network_says_what_to_do(cache, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(WyrdlightError, match="The first build needs the network"):
            lantern()
    assert files_in(cache) == []


def test_a_cache_damaged_later_is_made_again(registry, cache):
    lantern()
    for path in files_in(cache):
        path.write_bytes(path.read_bytes()[:-1])
    assert lantern() == CONTENT
    assert len(registry.log) == 2


def test_a_cache_that_cannot_be_written_says_how_to_move_it(registry, cache):
    cache.write_text("a file where the folder should be")
    with pytest.raises(WyrdlightError, match="set WYRDLIGHT_CACHE"):
        lantern()


def test_builds_at_once_share_an_empty_cache(registry, cache):
    script = (
        "import sys; from wyrdlight.site.pyodide import npm, pins\n"
        f"pins.PACKAGES = (pins.{PIN!r},); input()\n"
        "sys.stdout.buffer.write(npm.npm_file('lantern', 'lantern.js'))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    builds = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(4)]
    for build in builds:
        build.stdin.write(b"go\n")
        build.stdin.flush()
    assert [build.communicate()[0] == CONTENT for build in builds] == [True] * 4
    registry.archive.unlink()
    assert lantern() == CONTENT
    assert len(files_in(cache)) == 2  # The archive and the file taken from it: nothing partial.


@pytest.mark.parametrize(
    "settings",
    [
        "registry=http://127.0.0.1/mirror/\n",
        '\ufeffregistry = "http://127.0.0.1/mirror"\r\n',
        "; registry=http://127.0.0.1/old\n@club:registry=x\nregistry=http://127.0.0.1/mirror\n",
    ],
)
def test_the_registry_comes_from_npm_settings(tmp_path, monkeypatch, settings):
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".npmrc").write_bytes(settings.encode())
    assert npm.registry() == "http://127.0.0.1/mirror"
