"""``wyrdlight build`` and ``serve``, run as a club organiser runs them."""

import re
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from wyrdlight.cli import main
from wyrdlight.site.inventory import files_in

BUILD_MS = 300_000
PACK = "format: 1\nid: club\ntitle: Club rules\nsummary: Ours.\nsite:\n  name: {}\n"
BROKEN = PACK.format("Third") + "<b>colour</b>: red\n"


@pytest.fixture
def manifest(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club/pack.yaml"


def test_build_zips_the_site_and_a_bad_pack_leaves_it_alone(manifest, club_site, tmp_path):
    assert str(club_site / "index.html") in club_site.with_name("said.txt").read_text("utf-8")
    out = shutil.copytree(club_site, tmp_path / "our site")
    shutil.copy(club_site.with_suffix(".zip"), tmp_path)

    manifest.write_text(BROKEN)
    command = ["build", "--pack", str(manifest.parent), "--out", str(out), "--zip"]
    failed = CliRunner().invoke(main, command)
    assert failed.exit_code == 2
    assert "pack.yaml:7" in failed.stderr
    with zipfile.ZipFile(tmp_path / "our site.zip") as archive:
        zipped = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert zipped == {address: (out / address).read_bytes() for address in files_in(out)}
    assert b"Cellar rules" in zipped["index.html"]


def test_serve_follows_each_save_and_keeps_the_last_good_site(manifest, page, homes, problems):
    manifest.write_text(BROKEN)
    command = [sys.executable, "-m", "wyrdlight", "serve", "--port=0", f"--pack={manifest.parent}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            found = filter(None, (re.search(r"http://\S+", line) for line in server.stdout))
            homes.append(next(found)[0])
            page.goto(homes[-1])
            expect(page.get_by_role("alert")).to_contain_text("pack.yaml:7")
            problems.clear()

            manifest.write_text(PACK.format("First"))
            expect(page.locator(".wl-brand")).to_have_text("First", timeout=BUILD_MS)
            expect(page.locator("html")).to_have_attribute("data-offline-state", "preview")

            manifest.write_text(BROKEN)
            expect(page.get_by_role("alert")).to_contain_text("<b>colour</b>", timeout=BUILD_MS)
            page.click("#wl-tonight")
            expect(page).to_have_title("Tonight's game · First")
            expect(page.get_by_role("alert")).to_contain_text("last good site")
            page.close()
        finally:
            server.terminate()


def test_serve_names_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "wyrdlight", "serve", f"--port={port}"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert f"port {port}" in result.stderr and "--port" in result.stderr
