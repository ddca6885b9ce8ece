// @ts-check
// Runs the darkness map: keeps its layout, sends each action to Python, and draws the reply.
(() => {
  const { setup, choices } = Wyrdlight;
  const MOST_UNDONE = 100;
  const TABLE_FIELDS = ["width", "depth", "bases"];
  const FLAGS = ["hiding", "bases"];
  /** These are the page's own, and Python only draws what they leave. */
  const OF_THE_PAGE = ["undo", "draw", "mine", "adopt"];
  /** Where the tab holds a visited map that has grown too long for the address. */
  const VISIT = "wyrdlight-map-visit";

  const root = /** @type {HTMLElement} */ (document.getElementById("mp"));
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const [status, stopped] = [part("#mp-status"), part("#mp-stopped")];
  const start = JSON.parse(root.dataset.start ?? "");
  /** @type {{packs: string[], selected: number | null, layout: string}} */
  let { packs, selected, layout: shown } = start;

  /** @type {WyrdlightStore<string>} */
  const store = Wyrdlight.store("map", {
    label: "map",
    check: (data) => typeof data === "string",
  });
  let saved = store.load();
  /** Null is the example. */
  let layout = setup.params.get("layout") || Wyrdlight.session.get(VISIT) || saved;
  // Changes to a link's map live in the address, so it never costs the reader their own.
  let visiting = Boolean(saved) && saved !== layout;
  /** @type {string[]} */
  const past = [];
  /** @type {MapAction[]} */
  const queue = [];
  /** What is being typed, which may not yet be a value. @type {Record<string, string>} */
  let typed = {};
  let [running, unsaved, gesture] = [false, false, ""];
  if (layout) selected = null;

  const board = Wyrdlight.mapBoard(root, act);
  const form = Wyrdlight.calculatorForm(part("form"), edit, {
    question: () => ({ name: "map", ...setup.get() }),
    fill({ inputs }) {
      const gesture = `${selected} picked ${Date.now()}`;
      typed = {};
      for (const [field, value] of Object.entries(inputs)) {
        act({ do: "set", piece: selected, field, value, gesture });
      }
    },
  });

  /** @param {Record<string, string>} changes @param {string[]} cleared */
  function edit(changes, cleared) {
    // The form reports a box that is unticked as cleared.
    const unticked = Object.keys(changes).length ? [] : cleared.filter((key) => FLAGS.includes(key));
    typed = { ...changes, ...Object.fromEntries(unticked.map((key) => [key, "0"])) };
    for (const [field, value] of Object.entries(typed)) {
      const piece = TABLE_FIELDS.includes(field) ? null : selected;
      act({ do: "set", piece, field, value, gesture: `${piece} ${field}` });
    }
  }

  function address() {
    const escaped = encodeURIComponent(layout ?? shown);
    const readable = escaped.replaceAll("%2C", ",").replaceAll("%3D", "=");
    const link = setup.linkTo(packs);
    return { ...link, query: `layout=${readable}&${link.query}&v=${choices.formats.link}` };
  }

  /** @param {MapReply} reply @param {MapAction[]} actions */
  function keep(reply, actions) {
    const edits = actions.filter((action) => action.do !== "select");
    if (edits.length && reply.layout !== reply.before) {
      if (!gesture || gesture !== edits[0].gesture) past.push(reply.before);
      past.splice(0, past.length - MOST_UNDONE);
      gesture = edits[0].gesture ?? "";
    }
    ({ packs, selected, layout: shown } = reply);
    if (actions.length) layout = reply.layout;
    if (!visiting && (edits.length || (saved && actions.length))) saved = reply.layout;
  }

  /** @param {MapReply} reply @param {boolean} removed */
  function draw(reply, removed) {
    const hadFocus = document.activeElement;
    Wyrdlight.fillSlots(root, reply.slots);
    board.follow();
    // The marker of a removed piece may now stand for the next one.
    if (hadFocus && (!hadFocus.isConnected || (removed && hadFocus.matches("[data-handle]")))) {
      const next = document.getElementById(`mp-${selected}-body`) ?? part('[data-do="add"]');
      next.focus({ preventScroll: true });
    }
    const refusal = reply.problems.find(({ input }) => !input);
    if (refusal) Wyrdlight.notify("map", refusal.text);
    part('[data-do="undo"]').setAttribute("aria-disabled", String(!past.length));
    part("#mp-visit").hidden = !visiting;
    part("#mp-battle").hidden = !Wyrdlight.storage.tracked().battle;
    root.dataset.state = "live";
    if (!reply.values) return;
    if (status.textContent !== reply.summary) status.textContent = reply.summary;
    if (queue.length) return;
    const inUse = document.activeElement?.matches("input") || reply.problems.length;
    form.show({ ...reply.values, ...(inUse ? typed : {}) });
    form.mark(reply.problems);
  }

  /** Take the actions that are one step for Undo, and any choices of piece among them. */
  function nextActions() {
    const first = queue.findIndex((action) => action.do !== "select");
    const joins = (/** @type {MapAction} */ action, /** @type {number} */ at) =>
      first < 0 || at <= first || (action.gesture && action.gesture === queue[first].gesture);
    const end = queue.findIndex((action, at) => !joins(action, at));
    return queue.splice(0, end < 0 ? queue.length : end);
  }

  /** End a visit, with the reader's own map or with this one in its place. */
  function settle(/** @type {boolean} */ adopting) {
    const own = store.load();
    past.splice(0, past.length, ...(adopting && own ? [own] : []));
    if (!adopting) [layout, selected] = [own, null];
    [saved, visiting, unsaved, gesture] = [layout, false, true, ""];
  }

  /** @param {MapAction[]} taken */
  async function answer(taken) {
    const ending = taken.find((action) => ["mine", "adopt"].includes(action.do));
    if (ending && visiting) settle(ending.do === "adopt");
    const undoing = taken.some((action) => action.do === "undo") && past.length > 0;
    const actions = undoing ? [] : taken.filter((action) => !OF_THE_PAGE.includes(action.do));
    const asked = undoing ? { layout: past.at(-1), selected: null } : { layout, selected };
    const request = { op: "map", ...asked, actions, ...setup.get() };
    const { result, error } = await Wyrdlight.python.call(request);
    if (undoing) [layout, gesture] = [past.pop() ?? null, ""];
    if (error) return passOver(error.message);
    if (undoing && !visiting) saved = layout;
    keep(result, actions);
    const removed = actions.some((action) => action.do === "remove");
    draw(result, removed);
    unsaved ||= actions.length > 0 || undoing;
    if (result.values && unsaved) remember();
  }

  function remember() {
    unsaved = false;
    const own = address();
    const fits = own.query.length < choices.maxLink;
    Wyrdlight.here.show(fits ? own : { query: "", hash: "" });
    Wyrdlight.session.set(VISIT, visiting && !fits ? layout : null);
    if (!visiting && saved && saved === layout) store.save(saved);
  }

  /** Leave a layout that cannot be read for the reader's own, or else for the example. */
  function passOver(/** @type {string} */ problem) {
    if (!layout) throw new Error(problem);
    if (layout === saved) {
      store.setAside();
      saved = null;
    } else Wyrdlight.notify("map", problem);
    [layout, visiting] = [saved, false];
    queue.unshift({ do: "draw" });
  }

  /** Ask one question at a time, each about the layout that the last one left. */
  async function run() {
    if (running) return;
    running = true;
    root.dataset.busy = "";
    /** @type {MapAction[]} */
    let taken = [];
    try {
      while (queue.length) await answer((taken = nextActions()));
      stopped.hidden = true;
    } catch (error) {
      queue.unshift(...taken);
      part("#mp-stopped span").textContent = error instanceof Error ? error.message : "";
      stopped.hidden = false;
    } finally {
      running = false;
      delete root.dataset.busy;
    }
  }

  /** @param {MapAction} action */
  function act(action) {
    if (action.do !== "set") typed = {};
    // Only the end of a drag matters, so Python never falls behind a finger.
    if (action.do === "drag" && queue.at(-1)?.gesture === action.gesture) queue.pop();
    queue.push(action);
    run();
  }

  function share() {
    const tooLong = `A link holds ${choices.maxLink} characters, too few for this map. Remove some pieces.`;
    const { query, hash } = address();
    if (query.length < choices.maxLink) {
      Wyrdlight.share(`${Wyrdlight.address.shared}?${query}${hash}`, status.textContent ?? "");
    } else Wyrdlight.notify("map", tooLong);
  }

  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-do]");
    if (!(button instanceof HTMLElement)) return;
    const { do: verb = "", ...details } = button.dataset;
    if (verb === "share") share();
    else if (verb === "battle") act({ do: verb, ...Wyrdlight.storage.tracked() });
    else if (verb === "edit") {
      part("form").focus({ preventScroll: true });
      part("form").scrollIntoView();
    } else if (verb !== "remove") act({ do: verb === "retry" ? "draw" : verb, ...details });
    else if (selected !== null) act({ do: verb, piece: selected });
  });
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
    setup.switchPack(target.dataset.switch, target.checked);
  });

  if (root.dataset.state === "opening") status.textContent = "Starting the map…";
  setup.onChange(() => act({ do: "draw" }));
  act({ do: "draw" });
})();
