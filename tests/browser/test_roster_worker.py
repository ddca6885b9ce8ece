"""Every roster format and every refusal, in the browser's own trimmed Python."""

import base64
import codecs
import json
import re
import zipfile

from roster_refusals import AMBIGUOUS_TABLES, FOREIGN, hostile_rosters
from roster_samples import SAMPLES, zipped

from wyrdlight.warband.importers import read_roster

ROS, CSV = SAMPLES["wardens.ros"], SAMPLES["wardens.csv"]
FILES = {
    **{name: text.encode() for name, text in SAMPLES.items()},
    "deflated.rosz": zipped({"Süd.ros": ROS}),
    "stored.rosz": zipped({"a.ros": ROS}, zipfile.ZIP_STORED),
    "old name.rosz": zipped({"a#.ros": ROS}).replace(b"a#.ros", b"a\x81.ros"),
    "big end.csv": codecs.BOM_UTF16_BE + CSV.encode("utf-16-be"),
    **{
        f"{encoding}.csv": CSV.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")
    },
    "ticked.csv": CSV.replace("Dagger", "Dagger ✓ −1").encode(),
    "declared.ros": ROS.replace("UTF-8", "UTF-16").encode("utf-16"),
}


def request_for(data, name="mine"):
    sent = {"text": data} if isinstance(data, str) else {"base64": base64.b64encode(data).decode()}
    return {"op": "roster", "rules": None, "filename": name, **sent}


def ask(page, data, name="mine"):
    return page.evaluate("request => Wyrdlight.python.call(request)", request_for(data, name))


def test_every_format_is_read_as_the_command_reads_it(page, base_url, rulebook):
    page.goto(base_url + "map.html")
    for name, data in {**FILES, "pasted": CSV}.items():
        roster = ask(page, data, name)["result"]
        assert len(roster["models"]) == 6, name
        assert roster == read_roster(rulebook, data), name


def test_every_refusal_names_its_cause_and_the_worker_lives_on(tab, site_url, tmp_path):
    refused = [*FOREIGN, *AMBIGUOUS_TABLES, *hostile_rosters().values()]
    # In a file: megabytes take seconds to pass through Playwright.
    requests = tmp_path / "requests.json"
    requests.write_text(json.dumps([request_for(data) for data, _ in refused]))
    tab.goto(site_url + "map.html")
    tab.evaluate("document.body.insertAdjacentHTML('beforeend', '<input type=file id=sent>')")
    tab.set_input_files("#sent", requests)
    replies = tab.evaluate(
        "async () => Promise.all(JSON.parse(await sent.files[0].text()).map(Wyrdlight.python.call))"
    )
    for (_, cause), reply in zip(refused, replies, strict=True):
        assert re.search(cause, reply["error"]["message"]), cause
    assert len(ask(tab, CSV)["result"]["models"]) == 6


def test_the_yaml_reader_is_fetched_only_for_a_yaml_roster(new_page, site):
    page = new_page()
    page.goto((site / "map.html").as_uri())
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    assert "result" in ask(page, CSV)
    assert not [name for name in fetched if "yaml" in name]
    assert "result" in ask(page, SAMPLES["wardens.mordheim.yml"])
    assert [name for name in fetched if "yaml" in name]
