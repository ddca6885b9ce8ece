"""The installed web app, with its server stopped, updated or caught between two builds."""

import shutil

import pytest
from harness.server import hosted
from playwright.sync_api import expect

from wyrdlight.site.inventory import files_in


@pytest.fixture
def phone(new_page):
    return new_page(service_workers="allow", viewport={"width": 360, "height": 640})


def await_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline-state", state)


def install(page, host, homes):
    homes.append(host.url)
    page.goto(host.url)
    await_state(page, "ready")
    page.wait_for_function("navigator.serviceWorker.controller")


def test_after_one_visit_everything_works_with_the_server_stopped(phone, site, homes):
    with hosted(site) as host:
        install(phone, host, homes)
        expect(phone.locator(".wl-toasts")).to_contain_text("Ready for offline use")
        devtools = phone.context.new_cdp_session(phone)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["scope"] == host.url
        assert not any("embedded" in path for path, _ in host.log)
    devtools.send("Network.clearBrowserCache")

    unneeded = (".", "assets/python/embedded/", "assets/offline-", "service-worker", "wyrdlight-")
    sizes = {a: (site / a).stat().st_size for a in files_in(site) if not a.startswith(unneeded)}
    size_of = "async (address) => (await (await fetch(address)).blob()).size"
    served = phone.evaluate(f"(all) => Promise.all(all.map({size_of}))", list(sizes))
    assert dict(zip(sizes, served, strict=True)) == sizes

    phone.get_by_role("button", name="Search").first.click()
    phone.keyboard.type("torch")
    expect(phone.locator("dialog[open]")).to_contain_text("Torch")
    for calculator in ("shooting", "rank-melee"):
        phone.goto(f"{host.url}calculators/{calculator}.html?rules=the-sewers")
        expect(phone.locator(".wl-calc")).to_have_attribute("data-state", "live")
    phone.goto(f"{host.url}tonight")
    expect(phone.locator("h1")).to_have_text("Tonight's game")


def test_an_update_waits_and_then_reaches_every_tab(phone, site, club_site, homes):
    with hosted(site, max_age=600) as host:
        install(phone, host, homes)
        host.folder = club_site
        phone.goto(f"{host.url}tonight.html")
        await_state(phone, "update")
        expect(phone).to_have_title("Tonight's game · Wyrdlight")
        assert not phone.evaluate("'club' in Wyrdlight.choices.packs")
        assert sum(path.endswith(".wasm") for path, _ in host.log) == 1

        other = phone.context.new_page()
        other.goto(f"{host.url}packs/club/index.html")
        expect(other.get_by_text("not in the copy on this device")).to_be_visible()

    phone.get_by_role("button", name="Update now").click()
    for tab in (phone, other):
        expect(tab.locator(".wl-brand")).to_contain_text("planted")
        await_state(tab, "ready")
        assert tab.evaluate("'club' in Wyrdlight.choices.packs")
    phone.wait_for_function("caches.keys().then((names) => names.length === 1)")


def test_a_half_uploaded_update_is_not_taken(phone, site, club_site, homes, problems, tmp_path):
    mixed = shutil.copytree(club_site, tmp_path / "mixed")
    (bundle,) = mixed.glob("assets/offline-*")
    shutil.copy(next(site.glob("assets/offline-*")), bundle)
    with hosted(site) as host:
        install(phone, host, homes)
        host.folder = mixed
        outcome = phone.evaluate("""async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => installing.addEventListener("statechange", resolve));
            return installing.state;
        }""")
        assert outcome == "redundant"
    phone.reload()
    expect(phone.locator(".wl-brand")).to_have_text("Wyrdlight")
    await_state(phone, "ready")
    problems.clear()


def test_a_cleared_copy_is_saved_again(phone, site, homes):
    with hosted(site) as host:
        install(phone, host, homes)
        phone.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
        phone.goto(f"{host.url}tonight.html")
        await_state(phone, "ready")
    phone.goto(f"{host.url}offline.html")
    expect(phone.locator("h1")).to_have_text("Use it with no signal")


def test_a_folder_says_that_it_needs_no_signal(page, site):
    page.goto((site / "offline.html").as_uri())
    expect(page.locator("#wl-content [data-offline]")).to_contain_text("needs no signal")
    expect(page.get_by_text("not in the copy on this device")).to_be_hidden()
