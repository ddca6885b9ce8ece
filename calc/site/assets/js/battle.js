// @ts-check
// The battle tracker: controls become stored taps, and Python turns those into the next screen.
(() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("battle"));
  const { myWarbands } = Wyrdlight;
  const store = Wyrdlight.battleStore();
  const screen = Wyrdlight.battleScreen(root, sync);
  /** What the import sheet has read, until it is used or left. @type {unknown} */
  let roster = null;
  let running = false;
  let outdated = false;
  let answered = false;

  /** @param {object} request */
  const ask = (request) => Wyrdlight.python.call({ ...Wyrdlight.setup.get(), ...request });

  /** Send Python the stored battle and the waiting taps, then store and draw its reply. */
  async function refresh() {
    const reading = store.read();
    const place = screen.place();
    const kept = place.startsWith("import") ? myWarbands.kept() : undefined;
    if (kept === undefined) roster = null;
    const { saved, format } = reading.stored ?? {};
    const actions = reading.waiting.map((tap) => tap.action);
    const request = { op: "battle", saved, format, actions, place, roster, kept };
    const { result, error } = await ask(request);
    if (error?.input === "saved") store.setAside();
    else if (error) throw new Error(error.message);
    if (error || !store.commit(reading, result.saved)) {
      outdated = true;
      return;
    }
    if (actions.length > 0 || !answered) {
      const warning = store.isStored() ? "" : " Not stored: save to a file under More.";
      screen.say(result.said + warning, result.refused || warning !== "");
    }
    answered = true;
    if (outdated) return;
    screen.draw(result.panels);
    screen.drawSheet(place, result.sheet);
    store.keepPicture(result.panels);
  }

  async function sync() {
    outdated = true;
    if (running) return;
    running = true;
    root.toggleAttribute("data-settled", false);
    try {
      while (outdated) {
        outdated = false;
        await refresh();
      }
      document.querySelector('[data-notice="python"]')?.remove();
      root.toggleAttribute("data-settled", true);
    } catch (error) {
      reportStop(error);
    } finally {
      running = false;
    }
  }

  /** @param {unknown} error */
  function reportStop(error) {
    const cause = error instanceof Error ? error.message : String(error);
    const forget = () => {
      store.dropWaiting();
      sync();
    };
    screen.say("The rules are not running. Your taps are kept until they are.", true);
    Wyrdlight.notify("python", `The tracker has stopped. ${cause}`, [
      { label: "Try again", run: sync },
      ...(store.read().waiting.length ? [{ label: "Forget the waiting taps", run: forget }] : []),
    ]);
  }

  /** @param {HTMLElement} control @param {BattleAction} [given] */
  function tap(control, given) {
    const action = { ...JSON.parse(control.dataset.do ?? "{}"), ...given };
    if (!store.read().stored) navigator.storage?.persist?.().catch(() => {});
    store.add(action);
    screen.press(action);
    if (!answered) screen.say("Noted. The rules are still starting.");
    if (control.dataset.then) screen.open(control.dataset.then);
    sync();
  }

  /** What a control's `data-job` names: work that is more than a tap. */
  const jobs = /** @type {Record<string, (control: any, given?: BattleAction) => unknown>} */ ({
    print: () => print(),
    pack(/** @type {HTMLButtonElement} */ button) {
      const on = button.getAttribute("aria-pressed") !== "true";
      Wyrdlight.setup.switchPack(button.dataset.packId ?? "", on);
    },
    async save() {
      const { stored, waiting } = store.read();
      const actions = waiting.map((each) => each.action);
      const { saved, format } = stored ?? {};
      const { result, error } = await ask({ op: "battle", saved, format, actions, file: true });
      if (error) throw new Error(error.message);
      screen.say("");
      const how = await Wyrdlight.download("wyrdlight-battle.json", result.file);
      screen.say(how ? `${how} wyrdlight-battle.json.` : "No file was saved.", !how);
    },
    async load(/** @type {HTMLInputElement} */ input) {
      const [file] = input.files ?? [];
      input.value = "";
      if (!file) return;
      const text = await Wyrdlight.readFile(file, "readAsText", Number(root.dataset.maxFile));
      tap(input, { do: "load", text });
    },
    /** The checked roster takes its side, and is kept among my warbands. */
    async "roster-use"(/** @type {HTMLFormElement} */ form, given = {}) {
      const read = roster;
      tap(form, given);
      const { name, leader } = given;
      const { said, replaced, undo } = await myWarbands.change({ do: "keep", name, leader }, read);
      if (!replaced) return;
      const run = () => {
        notice.remove();
        undo();
      };
      const notice = Wyrdlight.notify("warbands", `My warbands: ${said}`, [{ label: "Undo", run }]);
    },
    "roster-again"() {
      roster = null;
      sync();
    },
  });

  /** @param {HTMLElement} control @param {BattleAction} [given] */
  async function use(control, given) {
    try {
      if (control.dataset.job) await jobs[control.dataset.job](control, given);
      else if (control.dataset.meaning) await myWarbands.explain(control);
      else if (control.dataset.do) tap(control, given);
      else if (control.dataset.open) screen.open(control.dataset.open);
    } catch (error) {
      screen.say(error instanceof Error ? error.message : String(error), true);
    }
  }

  /** @param {HTMLButtonElement} button */
  function step(button) {
    const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
    const value = (parseInt(input.value, 10) || 0) + Number(button.dataset.by);
    input.value = String(Math.max(value, Number(input.dataset.least)));
    use(input, { value: input.value });
  }

  root.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.dataset.by) step(button);
    else if (button?.type === "button") use(button);
  });
  root.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    use(input, { value: input.value });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    use(form, Object.fromEntries(new FormData(form, event.submitter)));
    for (const input of form.querySelectorAll("input")) {
      if (input.hasAttribute("data-clear")) input.value = input.defaultValue;
    }
  });
  // Text that is still being typed has had no change event, and the page may never come back.
  addEventListener("pagehide", keepTyping);
  document.addEventListener("visibilitychange", keepTyping);
  function keepTyping() {
    const field = document.activeElement;
    const typed = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    if (typed && field.dataset.do && field.value !== field.defaultValue) {
      tap(field, { value: field.value });
    }
  }

  const picture = store.picture();
  if (picture) screen.draw(picture);
  for (const waiting of store.read().waiting) screen.press(waiting.action);
  Wyrdlight.rosterImport(root, {
    rules: () => root.querySelector("[data-rules]")?.getAttribute("data-rules")?.split(","),
    reading: () => screen.say("Reading the roster…"),
    read(result) {
      roster = result;
      screen.say("Read. Check the roster before you use it.");
      sync();
    },
    failed(problem) {
      roster = { problem };
      screen.say(problem, true);
      sync();
    },
  });
  store.onChange(sync);
  myWarbands.onChange(sync);
  Wyrdlight.setup.onChange(sync);
  sync();
})();
