// @ts-check
// The matchup: asks Python for one part at a time, the open tab first, and draws each as it comes.
(() => {
  const { myWarbands, setup, here, element } = Wyrdlight;
  const root = /** @type {HTMLElement} */ (document.getElementById("matchup"));
  /** @param {string} selector @returns {any} */
  const one = (selector) => root.querySelector(selector);
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  const [status, importing] = [one('[role="status"]'), one("#mu-import")];
  const [distance, lit] = [one('[name="distance"]'), one('[name="target-has-light"]')];
  const tabs = all("[data-tab]").map((button) => button.dataset.tab ?? "");
  const parts = ["advice", ...tabs];

  /** @type {Record<string, string | undefined>} Python chooses a side that is left undefined. */
  const sides = {};
  /** @type {Record<string, string>} The name that the address gives each, until Python has checked. */
  let linked = {};
  /** @type {Record<string, string>} */
  let names = {};
  for (const side of ["mine", "enemy"]) {
    const key = (sides[side] = setup.params.get(side) ?? undefined);
    if (key) linked[key] = setup.params.get(`${side}-name`) ?? "";
  }
  let tab = tabs.find((name) => name === setup.params.get("tab")) ?? tabs[0];
  distance.value = setup.params.get("distance") ?? distance.value;
  lit.checked = setup.params.get(lit.name) === "1";

  /** @type {Set<string>} The parts that are still to be drawn. */
  const due = new Set();
  /** A reply is dropped if anything has changed since it was asked for. */
  let changes = 0;
  let isWorking = false;
  let importsTo = "mine";

  /** @param {string[]} lines @param {boolean} [isProblem] */
  function say(lines, isProblem = false) {
    status.replaceChildren(...lines.map((line) => element("p", {}, line)));
    status.classList.toggle("wl-notice", lines.length > 0);
    status.classList.toggle("wl-error", isProblem);
  }

  const shot = () => ({ distance: distance.value, ...(lit.checked && { [lit.name]: "1" }) });

  function address() {
    const own = new URLSearchParams({ ...sides, tab, ...shot() });
    for (const [side, key = ""] of Object.entries(sides)) {
      const name = linked[key] ?? names[key];
      if (name) own.set(`${side}-name`, name);
    }
    const isSetUp = Wyrdlight.setups.isIn(new URLSearchParams(location.search));
    return { query: own + (isSetUp ? `&${setup.query()}` : "") };
  }

  /** @param {string} part @returns {Promise<PythonReply>} */
  async function ask(part) {
    const choice = { ...setup.get(), ...myWarbands.tracked(), ...sides, linked };
    const request = { op: "matchup", choice, shot: shot(), part, is_shown: part === tab };
    // The first request goes through the store, which sets aside what is damaged.
    if (part === "bands") return { result: await myWarbands.ask(request) };
    return Wyrdlight.python.call({ ...request, kept: myWarbands.kept() });
  }

  /** @param {any} offered What Python has chosen for each side. */
  function choose(offered) {
    [linked, names] = [{}, offered.names];
    if (offered.problems.length) say([...new Set(offered.problems)], true);
    for (const side in sides) one(`[name="${side}"]`).value = sides[side] = offered[side];
    here.showSoon(address);
    if (!sides.mine || !sides.enemy) return due.clear();
    root.dataset.state = "working";
  }

  /** @param {string} part @param {PythonReply} reply */
  function draw(part, { result, error }) {
    if (part === "shooting") distance.setAttribute("aria-invalid", error?.input === distance.name);
    if (error && error.input === distance.name) {
      due.delete(part);
      const notice = element("p", { class: "wl-notice wl-error", role: "alert" }, error.message);
      return one(`[data-slot="${part}"]`).replaceChildren(notice);
    }
    if (error) throw new Error(error.message);
    Wyrdlight.fillSlots(root, result.slots);
    for (const slot in result.slots) one(`[data-slot="${slot}"]`).inert = false;
    if (!result.more) due.delete(part);
    if (part === "bands") return choose(result);
    lit.parentElement.hidden = !result.is_dark;
    root.style.setProperty("--mu-rows", result.size[0]);
    root.style.setProperty("--mu-columns", result.size[1]);
  }

  async function work() {
    if (isWorking) return;
    isWorking = true;
    try {
      while (due.size) {
        const [part, asked] = [["bands", tab, ...parts].find((each) => due.has(each)), changes];
        const reply = await ask(part ?? "");
        if (asked === changes) draw(part ?? "", reply);
      }
      if (root.dataset.state === "working") root.dataset.state = "whole";
    } catch (error) {
      root.dataset.state = "choosing";
      say([error instanceof Error ? error.message : String(error)], true);
    }
    isWorking = false;
    one('[data-do="print"]').disabled = false;
  }

  /** What is out of date is greyed, and cannot be tapped. @param {string[]} stale */
  function redo(stale) {
    changes += 1;
    for (const part of stale) due.add(part);
    for (const part of parts) one(`[data-slot="${part}"]`).inert ||= stale.includes(part);
    one('[data-do="print"]').disabled = true;
    work();
  }

  function restart() {
    root.dataset.state = "choosing";
    for (const part of parts) one(`[data-slot="${part}"]`).replaceChildren();
    redo(["bands", ...parts]);
  }

  function showTab() {
    for (const each of all("[data-tab]")) each.ariaPressed = String(each.dataset.tab === tab);
    for (const each of all("[data-panel]")) {
      each.classList.toggle("mu-open", each.dataset.panel === tab);
    }
  }

  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const { tab: tapped, do: action } = button?.dataset ?? {};
    if (action === "print") print();
    if (action === "swap") {
      [sides.mine, sides.enemy] = [sides.enemy, sides.mine];
      restart();
    }
    if (!tapped) return;
    tab = tapped;
    showTab();
    here.showSoon(address);
  });
  root.addEventListener("input", ({ target }) => {
    if (target !== distance && target !== lit) return;
    root.dataset.state = "working";
    here.showSoon(address);
    redo(["shooting"]);
  });
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    importsTo = target.name;
    importing.hidden = target.value !== "import";
    sides[target.name] = importing.hidden ? target.value : "";
    say([]);
    if (importing.hidden) return restart();
    due.clear();
    changes += 1;
    root.dataset.state = "choosing";
  });
  Wyrdlight.rosterImport(root, {
    rules: () => setup.packs(),
    reading: () => say(["Reading the roster…"]),
    async read(roster) {
      const { said, id } = await myWarbands.change({ do: "keep" }, roster);
      sides[importsTo] = String(id);
      importing.hidden = true;
      say([]);
      Wyrdlight.notify("warbands", [said, ...roster.warnings].join(" "));
      restart();
    },
    failed: (problem) => say([problem], true),
  });

  myWarbands.onChange(restart);
  setup.onChange(restart);
  showTab();
  restart();
})();
