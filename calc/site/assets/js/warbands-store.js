// @ts-check
// Keeps my warbands, which every page that picks or imports a warrior shares. Each one's log is a
// store of its own, so that a tap reads no history but its own warband's, and sends none.
(() => {
  /** @type {WyrdlightStore<KeptWarbands>} */
  const store = Wyrdlight.store("warbands", {
    label: "list of warbands",
    check: (data) => Array.isArray(data.warbands),
  });
  const { prefix, read, write, parse } = Wyrdlight.storage;
  const FULL =
    "This browser's storage is full or blocked. Remove a warband that you no longer play.";
  // Longer runs pack smaller, but take more room while they wait.
  const PACK_FROM = 48_000;
  // Of the dead, Python needs only the latest, except to list them or to start a log.
  const LATEST_DEAD = 20;
  const changed = new EventTarget();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @type {{text: string | null, kept: KeptWarbands | null}} */
  let parsed = { text: null, kept: null };

  function load() {
    const text = read(store.key);
    if (text !== parsed.text) parsed = { text, kept: store.load() };
    return parsed.kept;
  }

  const logKey = (/** @type {unknown} */ id) => `${prefix}warbands-log-${id}`;
  /** @param {string} data */
  const wrapped = (data) => (data ? JSON.stringify({ format: 1, data }) : null);

  /** @type {MyWarbands["log"]} */
  function log(id) {
    const text = parse(read(logKey(id)) ?? "")?.data;
    return typeof text === "string" ? text : "";
  }

  /** @param {string} key @param {string | null} text */
  function put(key, text) {
    if (text !== null) return write(key, text);
    if (read(key) !== null) localStorage.removeItem(key);
    return true;
  }

  /** Store warbands and logs, or none of them. @param {KeptWarbands} kept @param {Logs} logs */
  function save(kept, logs) {
    /** @type {Logs} */
    const old = logs.map(([key]) => [key, read(key)]);
    if (!logs.every(([key, text]) => put(key, text)) || !store.save(kept)) {
      for (const [key, text] of old) put(key, text);
      throw new Error(`Your warbands could not be stored. ${FULL}`);
    }
    parsed = { text: read(store.key), kept };
    changed.dispatchEvent(new Event("change"));
    return old;
  }

  /** @param {object} request @param {(kept: KeptWarbands) => KeptWarbands} needed */
  async function call(request, needed) {
    function attempt() {
      const kept = load();
      return Wyrdlight.python.call({ ...request, kept: kept && needed(kept) });
    }
    let reply = await attempt();
    if (reply.error?.input === "kept") {
      store.setAside();
      reply = await attempt();
    }
    const { result, error } = reply;
    if (error) throw Object.assign(new Error(error.message), { input: error.input });
    return result;
  }

  /** @param {KeptWarbands} kept @param {unknown} id */
  const only = (kept, id) => ({ ...kept, warbands: kept.warbands.filter((w) => w?.id === id) });

  /** @param {KeptWarband} warband */
  const light = (warband) =>
    Array.isArray(warband?.dead) ? { ...warband, dead: warband.dead.slice(-LATEST_DEAD) } : warband;

  /** @type {MyWarbands["ask"]} */
  const ask = (request, id, withAllDead) =>
    call(request, (kept) => {
      const { warbands } = only(kept, id).warbands.length ? only(kept, id) : kept;
      return { ...kept, warbands: withAllDead ? warbands : warbands.map(light) };
    });

  /** @param {string} id */
  async function pack(id) {
    const text = log(id);
    const from = text.search(/^\{/m);
    if (from < 0 || text.length - from < PACK_FROM) return;
    const { result } = await Wyrdlight.python.call({ op: "warbands", pack: text.slice(from) });
    const now = log(id);
    if (!result || !now.startsWith(text)) return;
    put(logKey(id), wrapped(text.slice(0, from) + result.packed + now.slice(text.length)));
  }

  /** The warband whose log Python is reading ahead. @type {unknown} */
  let preparing;

  /** @type {MyWarbands["prepareUndo"]} */
  async function prepareUndo(id) {
    if (preparing === id) return;
    preparing = id;
    for (let isLeft = true; isLeft && preparing === id; ) {
      // A tap goes first.
      await new Promise((resolve) => setTimeout(resolve));
      await queue;
      const request = { op: "warbands", prepare: log(id) };
      const reply = await Wyrdlight.python.call(request).catch(() => null);
      isLeft = Boolean(reply?.result?.unprepared);
    }
  }

  /** @type {MyWarbands["change"]} */
  async function changeNow(action, roster, more) {
    const before = load();
    const stamp = read(store.key);
    // A new name is held against the others, and an older format is brought up to date whole.
    const isOfOne =
      typeof action.warband === "number" &&
      action.do !== "rename" &&
      before?.format === Wyrdlight.choices.formats.warbands;
    /** The older dead of each warband, which are not sent. @type {Map<number, unknown[]>} */
    const held = new Map();
    /** @param {KeptWarband} each */
    function sent(each) {
      if (!each?.logged || action.do === "undo" || action.do === "receive") return each;
      // One whose log is lost starts another.
      if (read(logKey(each.id)) === null) return { ...each, logged: 0 };
      if (Array.isArray(each.dead)) held.set(each.id, each.dead.slice(0, -LATEST_DEAD));
      return light(each);
    }
    const sentLog = action.do === "undo" ? { log: log(action.warband) } : {};
    const request = { op: action.op ?? "warbands", action, roster, ...more, ...sentLog };
    const reply = await call(request, (kept) => {
      const { warbands } = isOfOne ? only(kept, action.warband) : kept;
      return { ...kept, warbands: warbands.map(sent) };
    });
    // Another tab has stored something meanwhile.
    if (read(store.key) !== stamp) return changeNow(action, roster, more);
    /** @type {KeptWarband[]} */
    const altered = reply.kept.warbands.map((/** @type {any} */ each) => ({
      ...each,
      dead: [...(held.get(each.id) ?? []), ...each.dead],
    }));
    const warbands = isOfOne
      ? before.warbands.flatMap((each) => (each.id === action.warband ? altered : each))
      : altered;
    /** @type {KeptWarbands} */
    const kept = { ...reply.kept, warbands };
    /** @type {[string, {whole: boolean, text: string}][]} */
    const written = Object.entries(reply.written);
    const oldLogs = save(
      kept,
      written.map(([id, { whole, text }]) => [logKey(id), wrapped(whole ? text : log(id) + text)]),
    );
    const saved = read(store.key);
    if (!before) navigator.storage?.persist?.().catch(() => {});
    setTimeout(() => written.forEach(([id]) => pack(id).catch(() => {})), 100);
    function undo() {
      // An id is never given twice, since a battle or an address may hold it.
      const old = { ...(before ?? { ...kept, warbands: [], meanings: [] }), last_id: kept.last_id };
      if (read(store.key) === saved) save(old, oldLogs);
      else Wyrdlight.notify("warbands", "There are later changes, so undo it in the history.");
    }
    const replaced = kept.warbands.length === before?.warbands.length && saved !== stamp;
    return { said: reply.said, id: reply.id, replaced, undo, reply };
  }

  /** @type {MyWarbands["change"]} */
  function change(action, roster, more) {
    const done = queue.then(() => changeNow(action, roster, more));
    queue = done.catch(() => {});
    return done;
  }

  Wyrdlight.myWarbands = {
    ask,
    change,
    log,
    prepareUndo,
    async explain(button) {
      const meaning = JSON.parse(button.dataset.meaning ?? "");
      if (!meaning.entry) {
        await Wyrdlight.load("js/chooser.js");
        const list = ask({ op: "picker", entries: meaning.is_race ? "races" : "items" });
        meaning.entry = await Wyrdlight.choose(meaning.name, list);
      }
      return meaning.entry ? change({ do: "mean", meaning }) : null;
    },
    kept: load,
    tracked: Wyrdlight.storage.tracked,
    onChange(listener) {
      store.onChange(listener);
      changed.addEventListener("change", listener);
    },
  };
})();
