"""On a phone, no choice outgrows its field, and the answer bar keeps to two lines."""

from wyrdlight.calculators import CALCULATORS
from wyrdlight.forms.reply import handle

WIDTHS = (320, 390)
TWO_HANDS = {"off-hand": "duelling-pistol", "first-round": "1", "toughness": "4", "save": "5"}
BUSY = {"hatred": "1", "first-round": "1", "target-weapon": "sword", "helmet": "1"}
BUSY |= {"target-skills": "step-aside"}
LEADER_DOWN = {"leadership": "9", "leader-down": "1", "next-leadership": "7"}
# Questions with long answers. Each is asked under the calculator's own packs and under all,
# but for the house rules, several of which stand in for each other.
WORDY = {
    "darkness": [{"race": "vampire", "target-has-light": "1"}, {"race": "skaven"}],
    "shooting": [
        {"weapon": "sling", "shots": "2", "distance": "3", "bs": "1", "save": "4"},
        {"bs": "9", "save": "4", "target-skills": "dodge", "helmet": "1"},
    ],
    "melee": [
        TWO_HANDS,
        {"weapon": "pistol", "attacks": "3", "off-hand": "dagger", "first-round": "1", "save": "5"},
        {"attacks": "10", "save": "5"},
        {"weapon": "lance"},
        TWO_HANDS | {"target-weapon": "sword"},
        BUSY | {"off-hand": "dagger", "save": "5"},
        BUSY | {"attacks": "10", "save": "5"},
        {"weapon": "club", "attacks": "2", "off-hand": "dagger", "save": "5"},
        {"weapon": "club", "off-hand": "club", "helmet": "1"},
    ],
    "bottle": [
        {"models": "12", "out-of-action": "3"},
        {"out-of-action": "5", "leader-down": "1", "next-leadership": "7"},
        {"out-of-action": "5", "leader-down": "1"},
        {"models": "12", "out-of-action": "3", "knocked-down": "3", **LEADER_DOWN},
    ],
    "psychology": [{"test": "panic", "hero": "1"}, {"test": "rally", "enemy-nearest": "1"}],
    "hazards": [{"hazard": "door", "off-hand": "torch"}, {"hazard": "lost"}],
    "cast": [{"spell": "silver-arrows-of-arha"}, {"spell": "zzap", "equipment": "shield"}],
    "duel": [{"b-profile": "orc-boss"}, {"weapon": "lance"}],
    "exploration": [{"rolled": "1 2 2 4 4 6 6", "shifts": "2", "warriors": "9"}],
    "gang": [{"b-weapon": "lance"}],
    "rank-melee": [{"off-hand": "dagger", "has-light": "1"}, TWO_HANDS],
}

SPILLS = """(form) => {
  document.querySelector("[data-slot=form]").innerHTML = form;
  for (const fold of document.querySelectorAll(".wl-calc details")) fold.open = true;
  for (const menu of document.querySelectorAll(".wl-field select")) {
    const lengths = [...menu.options].map((option) => option.text.length);
    menu.selectedIndex = lengths.indexOf(Math.max(...lengths));
  }
  const controls = document.querySelectorAll(".wl-field :is(select, label, .wl-stepper, button)");
  const spills = [...controls].filter((control) => {
    const holder = control.closest(".wl-field").getBoundingClientRect();
    const isCut = control.matches("label") && control.scrollWidth > control.clientWidth + 1;
    return isCut || control.getBoundingClientRect().right > holder.right + 1;
  });
  const names = spills.map((each) => each.name || each.textContent);
  return document.documentElement.scrollWidth > innerWidth ? [...names, "the page"] : names;
}"""

# Puts each reply in the page, and returns those whose bar or workings do not fit.
MISFITS = """(replies) => replies.flatMap(({ state, summary, headline, charts }) => {
  const part = (selector) => document.querySelector(`.wl-calc ${selector}`);
  document.querySelector(".wl-calc").dataset.state = state;
  part("[role=status]").textContent = summary;
  part("[data-slot=headline]").innerHTML = headline;
  part("[data-slot=charts]").innerHTML = charts;
  for (const fold of part("[data-slot=charts]").querySelectorAll("details")) fold.open = true;
  const isLive = state === "live";
  const shown = part(isLive ? ".wl-roll" : "[role=status]");
  const line = parseFloat(getComputedStyle(shown).lineHeight);
  const isWide = shown.scrollWidth > shown.clientWidth + 1;
  const faults = {
    "over two lines": shown.offsetHeight > (shown.dataset.hands ? 48 : 2.5 * Math.max(line, 19)),
    "cut short": isLive && (shown.scrollHeight > shown.clientHeight + 4 || isWide),
    "a cut request": state === "asking" && shown.scrollHeight > shown.clientHeight + 4,
    "a cut name": isLive && shown.dataset.hands === "2" && [...shown.children].some(
      ({ firstChild: name }) => name.scrollWidth > name.clientWidth,
    ),
    "said twice": isLive && part("[role=status]").offsetHeight > 1,
    "a tall bar": part(".wl-verdict").offsetHeight > 76,
    "a wide page": document.documentElement.scrollWidth > innerWidth,
  };
  return Object.keys(faults).filter((name) => faults[name]).map((name) => `${name}: ${summary}`);
})"""


def replies(rulebook, name):
    for inputs in ({}, {"race": "no such race"}, *WORDY.get(name, ())):
        for rules in (None, [key for key, pack in rulebook.packs.items() if "switch" not in pack]):
            request = {"name": name, "inputs": inputs, "rules": rules, "alternatives": False}
            reply = handle(rulebook, request)
            drawn = {slot: reply["slots"].get(slot, "") for slot in ("headline", "charts")}
            yield {"state": reply["state"], "summary": reply["summary"], **drawn}


def test_every_form_and_answer_fits_a_phone(new_page, site_url, rulebook):
    # Python draws the same HTML here as in the page, so the page need not start its own.
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}calculators/melee.html")
    for name in CALCULATORS:
        request = {"name": name, "inputs": {}, "rules": list(rulebook.packs)}
        form, asked = handle(rulebook, request)["slots"]["form"], list(replies(rulebook, name))
        for width in WIDTHS:
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate(MISFITS, asked) == [], (name, width)
            assert page.evaluate(SPILLS, form) == [], (name, width)
