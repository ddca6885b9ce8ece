// @ts-check
// The battle tracker: controls become stored taps, and Python turns those into the next screen.
(() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("battle"));
  const NEED_WARBANDS = ["abandon", "keep", "link", "refresh"];
  const PAUSE_MS = 300;
  const { myWarbands, ownPacks } = Wyrdlight;
  const store = Wyrdlight.battleStore();
  const screen = Wyrdlight.battleScreen(root, sync);
  /** What the import sheet has read, until it is used or left. @type {unknown} */
  let roster = null;
  let running = false;
  let outdated = false;
  let answered = false;
  let picturing = 0;
  /** What is stored, if Python holds it too. @type {{stored: BattleStored, token: string} | null} */
  let held = null;

  /** @param {object} request */
  const ask = (request) => Wyrdlight.python.call({ ...Wyrdlight.setup.get(), ...request });

  /** The errands that have failed on this visit, as JSON. @type {Set<string>} */
  const failed = new Set();

  /** @param {any} saved */
  const isPlaying = (saved) => saved?.battle?.stage === "playing" && saved.battle.bequeathed;

  /** The stored battle and the waiting taps, for Python. @param {BattleReading} reading */
  function requestOf({ stored, waiting }) {
    const { saved, format } = stored ?? {};
    const actions = waiting.map((tap) => tap.action);
    // A turn's taps are quick because they leave my warbands out.
    const inPlay = isPlaying(saved) && !screen.place().startsWith("warband");
    const isQuick = inPlay && !actions.some((action) => NEED_WARBANDS.includes(`${action.do}`));
    return { op: "battle", saved, format, actions, kept: isQuick ? undefined : myWarbands.kept() };
  }

  /** Send Python the stored battle and the waiting taps, then store and draw its reply. */
  async function refresh() {
    const reading = store.read();
    const place = screen.place();
    if (!place.startsWith("import")) roster = null;
    const request = { ...requestOf(reading), place, roster, drawn: screen.drawn() };
    const isHeld = held && held.stored === reading.stored;
    const brief = isHeld ? { saved: undefined, held: held?.token } : {};
    held = null;
    const { result, error } = await ask({ ...request, ...brief });
    if (error?.input === "saved") store.setAside();
    else if (error && error.input !== "held") throw new Error(error.message);
    const saved = result && (isHeld ? changed(request.saved, result.saved) : result.saved);
    if (error || !store.commit(reading, saved, result.noted)) {
      outdated = true;
      return;
    }
    // Python fills in what an older battle lacks, and then does not hold what is stored.
    const { stored } = store.read();
    const isSame = isHeld || JSON.stringify(stored?.saved) === JSON.stringify(saved);
    if (stored && isSame) held = { stored, token: result.token };
    if (request.actions.length > 0 || !answered) {
      const warning = store.isStored() ? "" : " Not stored: save to a file under More.";
      screen.say(result.said + warning, result.refused || warning !== "");
    }
    answered = true;
    if (request.kept === undefined && !isPlaying(saved)) outdated = true;
    await runErrands(result.errands, result.said);
    if (outdated) return;
    screen.draw(result.panels);
    screen.drawSheet(place, result.sheet);
    clearTimeout(picturing);
    picturing = setTimeout(keepPicture, PAUSE_MS);
  }

  /** A saved battle with Python's changes. @param {any} saved @param {any} reply */
  function changed(saved, { changes, undo, redo }) {
    /** @type {(holder: any, path: (string | number)[], value: unknown) => unknown} */
    const put = (holder, [key, ...rest], value) =>
      key === undefined
        ? value
        : Object.assign(Array.isArray(holder) ? [...holder] : { ...holder }, {
            [key]: put(holder[key], rest, value),
          });
    let { battle } = saved;
    for (const { path, value } of changes) battle = put(battle, path, value);
    return { battle, undo, redo };
  }

  function keepPicture() {
    if (root.hasAttribute("data-settled")) store.keepPicture(screen.picture());
  }

  /** Hand things over to My warbands. @param {WarbandsAction[]} errands @param {string} news */
  async function runErrands(errands, news) {
    const done = [];
    for (const errand of errands) {
      const text = JSON.stringify(errand);
      if (failed.has(text)) continue;
      outdated = true;
      // One that is asked for again has not taken, whatever the store said.
      failed.add(text);
      try {
        const { said } = await myWarbands.change(errand);
        if (errand.do === "adopt") done.push(said);
      } catch (error) {
        const problem = `${causeOf(error)} The battle still holds everything.`;
        const notice = Wyrdlight.notify("errand", problem, [{ label: "Try again", run }]);
        function run() {
          notice.remove();
          failed.clear();
          sync();
        }
      }
    }
    if (errands.length === 0) failed.clear();
    if (done.length) screen.say([news, ...done].join(" ").trim());
  }

  /** @param {unknown} error */
  const causeOf = (error) => (error instanceof Error ? error.message : String(error));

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
    const forget = () => {
      store.dropWaiting();
      sync();
    };
    screen.say("The rules are not running. Your taps are kept until they are.", true);
    Wyrdlight.notify("python", `The tracker has stopped. ${causeOf(error)}`, [
      { label: "Try again", run: sync },
      ...(store.read().waiting.length ? [{ label: "Forget the waiting taps", run: forget }] : []),
    ]);
  }

  /** @param {HTMLElement} control @param {BattleAction} [given] @returns {BattleAction} */
  const actionOf = (control, given) => ({ ...JSON.parse(control.dataset.do ?? "{}"), ...given });

  /** @param {HTMLElement} control @param {BattleAction} [given] */
  const tap = (control, given) => send(control, actionOf(control, given));

  /** @param {HTMLElement} control @param {BattleAction} action */
  function send(control, action) {
    if (!store.read().stored) navigator.storage?.persist?.().catch(() => {});
    store.add(action);
    screen.press(action);
    if (!answered) screen.say("Noted. The rules are still starting.");
    if (control.dataset.then) screen.open(control.dataset.then);
    sync();
  }

  /** Keep the house rules that a file brings, but never in place of this device's own. */
  async function receivePacks(/** @type {any} */ sources) {
    const said = [];
    for (const source of Array.isArray(sources) ? sources : []) {
      const here = ownPacks.get(source?.id);
      if (here && JSON.stringify(here.source) !== JSON.stringify(source)) {
        said.push(`The file has another version of “${here.title}”. This device's own is used.`);
      }
      if (here) continue;
      const { result } = await Wyrdlight.python.call({ op: "digests", sources: [source] });
      const [problem] = result?.[0].problems ?? ["It is not a pack."];
      if (problem) said.push(`The file's house rules cannot be used here. ${problem}`);
      else if (ownPacks.save(source, result[0], false)) said.push(`Kept “${source.title}”.`);
    }
    if (said.length) Wyrdlight.notify("battle-packs", said.join(" "));
  }

  /** What a control's `data-job` names: work that is more than a tap. */
  const jobs = /** @type {Record<string, (control: any, given?: BattleAction) => unknown>} */ ({
    pack(/** @type {HTMLButtonElement} */ button) {
      const on = button.getAttribute("aria-pressed") !== "true";
      Wyrdlight.setup.switchPack(button.dataset.packId ?? "", on);
    },
    async save() {
      const own_packs = ownPacks.list().map((pack) => pack.source);
      const { result, error } = await ask({ ...requestOf(store.read()), file: true, own_packs });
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
      await receivePacks(Wyrdlight.storage.parse(text)?.own_packs);
      tap(input, { do: "load", text });
    },
    /** The checked roster is kept and fielded. If it cannot be kept, it still takes its side. */
    async "roster-use"(/** @type {HTMLFormElement} */ form, given = {}) {
      const [read, action] = [roster, actionOf(form, given)];
      const { name, leader } = given;
      const kept = await myWarbands.change({ do: "keep", name, leader }, read).catch((error) => {
        Wyrdlight.notify("warbands", `${causeOf(error)} The roster is in this battle alone.`);
      });
      send(form, kept ? { do: "field", side: action.side, warband: kept.id } : action);
      if (!kept?.replaced) return;
      const run = () => {
        notice.remove();
        kept.undo();
      };
      const text = `My warbands: ${kept.said}`;
      const notice = Wyrdlight.notify("warbands", text, [{ label: "Undo", run }]);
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
      screen.say(causeOf(error), true);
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
    else if (button && screen.isRepeat(event, button)) event.preventDefault();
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
  addEventListener("pagehide", keepPicture);
  document.addEventListener("visibilitychange", keepTyping);
  function keepTyping() {
    const field = document.activeElement;
    const typed = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    if (typed && field.dataset.do && field.value !== field.defaultValue) {
      tap(field, { value: field.value });
    }
  }

  // My warbands links here with the one to field.
  const address = new URLSearchParams(location.search);
  if (Number(address.get("warband")) > 0) {
    store.add({ do: "bring", warband: Number(address.get("warband")) });
    address.delete("warband");
    Wyrdlight.here.show({ query: address.toString() });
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
