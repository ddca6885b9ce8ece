// @ts-check
// The battle tracker: controls become stored taps, and Python turns those into the next screen.
(() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("battle"));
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
    if (!place.startsWith("import")) roster = null;
    const { saved, format } = reading.stored ?? {};
    const actions = reading.waiting.map((tap) => tap.action);
    const { result, error } = await ask({ op: "battle", saved, format, actions, place, roster });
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

  /** @param {File} file @param {"readAsText" | "readAsDataURL"} how @returns {Promise<string>} */
  function readFile(file, how) {
    const most = Number(how === "readAsText" ? root.dataset.maxFile : root.dataset.maxRoster);
    return new Promise((resolve, reject) => {
      if (file.size > most) {
        throw new Error(`${file.name} is over ${most / 1e6} MB, so it was not opened.`);
      }
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
      reader[how](file);
    });
  }

  /** @param {object} source */
  async function readRoster(source) {
    screen.say("Reading the roster…");
    const rules = root.querySelector("[data-rules]")?.getAttribute("data-rules")?.split(",");
    const { result, error } = await ask({ op: "roster", rules, ...source });
    roster = result ?? { problem: error?.message };
    screen.say(error?.message ?? "Read. Check the roster before you use it.", Boolean(error));
    sync();
  }

  /** What a control's `data-job` names: work that is more than a tap. */
  const jobs = /** @type {Record<string, (control: any) => unknown>} */ ({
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
      if (file) tap(input, { do: "load", text: await readFile(file, "readAsText") });
    },
    async "roster-file"(/** @type {HTMLInputElement} */ input) {
      const [file] = input.files ?? [];
      input.value = "";
      if (!file) return;
      const base64 = (await readFile(file, "readAsDataURL")).split(",")[1] ?? "";
      await readRoster({ base64, filename: file.name });
    },
    "roster-text": (/** @type {HTMLFormElement} */ form) =>
      readRoster({ text: new FormData(form).get("text") }),
    "roster-again"() {
      roster = null;
      sync();
    },
  });

  /** @param {HTMLElement} control @param {BattleAction} [given] */
  async function use(control, given) {
    try {
      if (control.dataset.job) await jobs[control.dataset.job](control);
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
  store.onChange(sync);
  Wyrdlight.setup.onChange(sync);
  sync();
})();
