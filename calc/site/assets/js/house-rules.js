// @ts-check
// The page of house rules: sends each tap to Python, draws its screen, and stores what it says to.
(() => {
  const { ownPacks, setup, element } = Wyrdlight;
  const PAUSE_MS = 500;
  /** @param {string} name @returns {any} */
  const part = (name) => document.getElementById(`hr-${name}`);
  const root = /** @type {HTMLElement} */ (document.getElementById("house-rules"));
  const screen = /** @type {HTMLElement} */ (root.querySelector("[data-slot]"));

  const newMark = () => Math.random().toString(16).slice(2, 8).padEnd(6, "0");
  let mark = newMark();
  /** @type {EditorRequest} */
  let view = { do: "home" };
  /** The reply that is on show. @type {EditorReply} */
  let shown = {};
  /** The way back from each change, the latest last. @type {(() => unknown)[]} */
  const undos = [];
  /** Counts taps and keys, so that a reply to an earlier one is not drawn. */
  let turn = 0;
  let [timer, isChanging] = [0, false];

  /** @param {EditorRequest} request @returns {Promise<EditorReply>} */
  async function ask(request) {
    const { result, error } = await Wyrdlight.python.call({
      op: "editor",
      packs: ownPacks.list().map(({ source, edited }) => ({ source, edited })),
      pack: view.pack,
      mark,
      tonight: setup.packs(),
      switched: setup.get().rulings,
      ...request,
    });
    if (error) throw new Error(error.message);
    return result;
  }

  /** @param {unknown} error */
  function fail(error) {
    const lines = `${error instanceof Error ? error.message : error}`.split("\n");
    const said = [...lines, "Nothing was changed."].map((line) => element("p", {}, line));
    part("status").replaceChildren(element("div", { class: "wl-notice wl-error" }, ...said));
    part("status").scrollIntoView({ block: "center" });
  }

  /** @returns {Record<string, string>} */
  function values() {
    /** @type {HTMLInputElement[]} */
    const controls = [.../** @type {any} */ (screen.querySelectorAll("form [name]"))];
    const given = controls.filter((each) => each.type !== "checkbox" || each.checked);
    return Object.fromEntries(given.map(({ name, value }) => [name, value]));
  }

  /** @param {Record<string, string>} mistakes */
  function markMistakes(mistakes) {
    for (const place of screen.querySelectorAll("[data-problem]")) {
      const name = place.getAttribute("data-problem") ?? "";
      place.textContent = Object.hasOwn(mistakes, name) ? mistakes[name] : "";
      part(name)?.setAttribute("aria-invalid", String(Boolean(place.textContent)));
    }
    shown.mistakes = mistakes;
  }

  /** @param {EditorReply} reply */
  function draw(reply) {
    const example = [...(part("example")?.childNodes ?? [])].map((node) => node.cloneNode(true));
    Wyrdlight.fillSlots(root, { screen: reply.screen ?? "" });
    part("example")?.replaceChildren(...example);
    root.dataset.view = view.do;
    part("intro").hidden = Boolean(ownPacks.get(view.pack ?? ""));
    if (reply.kind) view = { ...view, kind: reply.kind, item: reply.item };
    shown = { ...reply, mistakes: shown.mistakes };
    markMistakes(shown.mistakes ?? {});
    if (reply.link) showLink(Wyrdlight.address.shared + reply.link);
  }

  /** @param {string} link */
  async function showLink(link) {
    part("local").hidden = Wyrdlight.address.online;
    if (part("link")) part("link").value = link;
    if (part("code")) await Wyrdlight.drawCode(part("code"), link);
  }

  /** @param {EditorRequest} next @param {"pushState" | "replaceState"} [how] */
  async function open(next, how = "pushState") {
    const mine = ++turn;
    clearTimeout(timer);
    next = { pack: view.pack, ...next };
    // Whoever gets the link plays just the packs that it names, so the sender must too.
    if (next.do === "share" && !setup.get().rules)
      setup.replace({ ...setup.get(), rules: setup.packs() });
    const reply = await ask(next);
    if (mine !== turn) return;
    [view, shown] = [next, {}];
    // A file is too large for the history. A link stays in the address until it is answered.
    const kept = next.do === "open" ? { do: "home", pack: next.pack } : next;
    const isLink = next.do === "open" && next.text === location.hash;
    const address = isLink ? location.href : ownPacks.address(next.pack ?? "");
    history[how]({ view: kept }, "", address);
    part("status").replaceChildren();
    screen.replaceChildren();
    draw(reply);
    if (how === "pushState") {
      document.querySelector('[data-notice="house-rules"]')?.remove();
      scrollTo(0, 0);
      part("heading").focus({ preventScroll: true });
    }
    if (view.item) trySoon();
  }

  function trySoon() {
    clearTimeout(timer);
    if (view.do !== "form") return;
    part("example").setAttribute("aria-busy", "true");
    const run = async () => {
      const mine = turn;
      const reply = await ask({ ...view, do: "try", values: values() });
      if (mine !== turn) return;
      markMistakes(reply.mistakes ?? {});
      part("example").innerHTML = reply.example;
      part("example").removeAttribute("aria-busy");
    };
    timer = setTimeout(() => run().catch(fail), PAUSE_MS);
  }

  /** A choice may bring further controls. What is typed meanwhile must not be drawn over. */
  async function redraw() {
    const form = screen.firstElementChild;
    while (view.do === "form" && form?.isConnected) {
      const given = values();
      const reply = await ask({ ...view, values: given });
      if (!form.isConnected) return;
      if (JSON.stringify(given) !== JSON.stringify(values())) continue;
      draw(reply);
      return trySoon();
    }
  }

  /** @param {string} said @param {() => unknown} undo */
  function offerUndo(said, undo) {
    undos.push(undo);
    tell(said);
  }

  /** @param {string} said */
  function tell(said) {
    async function run() {
      notice.remove();
      await undos.pop()?.();
      tell("Taken back.");
    }
    const actions = undos.length ? [{ label: "Undo", run: () => run().catch(fail) }] : [];
    const notice = Wyrdlight.notify("house-rules", said, actions);
  }

  /**
   * Return the way to put a pack and the set-up back as they are now.
   * @param {string} id @param {boolean} isEdit
   */
  function wayBack(id, isEdit) {
    const [was, game, pack] = [ownPacks.get(id), setup.get(), view.pack];
    return async () => {
      const keep =
        was && isEdit ? (await ask({ do: "restore", pack: id, source: was.source })).keep : was;
      if (keep?.digest) ownPacks.save(keep.source, keep.digest, keep.edited);
      else if (!was) ownPacks.remove(id);
      if (!isEdit || !was) setup.replace(game);
      await open({ do: "home", pack }, "replaceState");
    };
  }

  /** @param {EditorRequest} request */
  async function change(request) {
    if (isChanging) return;
    clearTimeout(timer);
    turn += 1;
    root.setAttribute("aria-busy", String((isChanging = true)));
    try {
      const reply = await ask(request);
      if (reply.keep) await store(request, reply.keep, reply);
      else showRefusal(reply.mistakes ?? {});
    } finally {
      root.setAttribute("aria-busy", String((isChanging = false)));
    }
  }

  /** @param {Record<string, string>} mistakes */
  function showRefusal(mistakes) {
    markMistakes(mistakes);
    /** @type {HTMLElement | null} */ (screen.querySelector('[aria-invalid="true"]'))?.focus();
  }

  /**
   * @param {EditorRequest} request @param {NonNullable<EditorReply["keep"]>} keep
   * @param {EditorReply} reply
   */
  async function store(request, { source, digest, edited }, { said = "", item }) {
    const isEdit = !["accept", "copy"].includes(request.do);
    const [undo, arrived] = [wayBack(source.id, isEdit), shown];
    if (!ownPacks.save(source, digest, edited)) throw new Error("It could not be stored.");
    mark = newMark();
    if (request.do === "accept" && arrived.setup) useSetup(arrived, source.id);
    if (["save", "accept"].includes(request.do) && !digest.problems.length)
      setup.switchPack(source.id, true);
    await open({ do: "home", pack: source.id }, "replaceState");
    const card = item && screen.querySelector(`[data-key="${CSS.escape(item)}"]`);
    if (request.do !== "delete")
      (card || root).scrollIntoView({ block: card ? "center" : "start" });
    part("heading").focus({ preventScroll: true });
    offerUndo(said, undo);
  }

  /**
   * A pack that was kept beside another has a new id.
   * @param {EditorReply} arrived @param {string} id
   */
  function useSetup({ source, setup: game }, id) {
    const own = (/** @type {string} */ name) =>
      name.replace(/^[^/]+/, (pack) => (pack === source?.id ? id : pack));
    const rulings = Object.entries(game?.rulings ?? {}).map(([name, option]) => [
      own(name),
      option,
    ]);
    setup.set({
      rules: game?.rules?.map(own) ?? setup.get().rules,
      rulings: Object.fromEntries(rulings),
    });
  }

  /** @param {HTMLButtonElement} button */
  async function pick(button) {
    await Wyrdlight.load("js/chooser.js");
    const list = ask({ do: "list", among: button.dataset.pick }).then((reply) => reply.list ?? "");
    const choice = await Wyrdlight.choose(button.labels[0].textContent ?? "", list);
    if (!choice || choice === button.value) return;
    button.value = choice;
    // Another entry's figures are not this one's.
    for (const box of screen.querySelectorAll('[name^="figure-"]')) box.remove();
    await redraw();
  }

  /** @type {Record<string, (request: EditorRequest) => unknown>} */
  const actions = {
    delete: change,
    copy: change,
    accept: (request) => change({ ...request, source: shown.source }),
    on: () => setup.switchPack(view.pack ?? "", true),
    send: () => Wyrdlight.share(part("link").value, ownPacks.get(view.pack ?? "")?.title ?? ""),
    async download(request) {
      const { filename = "", file = "" } = await ask(request);
      await Wyrdlight.download(filename, file);
    },
    async remove() {
      const { id, title, digest } = /** @type {OwnPack} */ (ownPacks.get(view.pack ?? ""));
      const undo = wayBack(id, false);
      // One with problems is not on, and the site may have a pack of its id that is.
      if (!digest?.problems.length) setup.switchPack(id, false);
      ownPacks.remove(id);
      await open({ do: "home", pack: usualPack() }, "replaceState");
      offerUndo(`Removed ${title} from this device.`, undo);
    },
  };
  /** @param {EditorRequest} request */
  const act = async (request) => (actions[request.do] ?? open)(request);

  const usualPack = () => (ownPacks.inForce().at(-1) ?? ownPacks.list().at(-1))?.id;

  async function arrive() {
    const params = new URLSearchParams(location.search);
    const [pack, place] = [params.get("pack") ?? usualPack(), location.hash];
    if (place.startsWith("#pack=")) {
      try {
        return await open({ do: "open", pack, text: place }, "replaceState");
      } catch (error) {
        await open({ do: "home", pack }, "replaceState");
        throw error;
      }
    }
    const isHere = !pack || ownPacks.get(pack);
    const asked = { do: params.has("share") ? "share" : "home", pack: isHere ? pack : usualPack() };
    await open(history.state?.view ?? asked, "replaceState");
    document.getElementById(place.slice(1))?.scrollIntoView({ block: "center" });
    if (!isHere) fail("This device does not have those house rules. Ask for their own link.");
  }

  screen.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.dataset.pick) pick(button).catch(fail);
    else if (button?.dataset.do) act(JSON.parse(button.dataset.do)).catch(fail);
  });
  screen.addEventListener("input", ({ target }) => {
    turn += 1;
    const grows = /** @type {Element} */ (target).matches(
      "select, [type=checkbox], .hr-table-row *",
    );
    if (grows) redraw().catch(fail);
    trySoon();
  });
  screen.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ ...view, do: view.do === "form" ? "save" : view.do, values: values() }).catch(fail);
  });
  part("paste").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    open({ do: "open", text: part("given").value }).then(() => part("paste").reset(), fail);
  });
  part("file").addEventListener("change", async () => {
    const [file] = part("file").files;
    part("file").value = "";
    try {
      const url = await Wyrdlight.readFile(file, "readAsDataURL", Number(root.dataset.maxFile));
      await open({ do: "open", base64: url.split(",")[1] ?? "", filename: file.name });
    } catch (error) {
      fail(error);
    }
  });
  // This also follows a link to other house rules that is opened on this very page.
  addEventListener("popstate", ({ state }) => {
    if (state?.view || location.hash.startsWith("#pack=")) arrive().catch(fail);
  });
  setup.onChange(() => {
    const isLive = !isChanging && shown.screen && ["home", "share"].includes(view.do);
    const asked = view;
    if (isLive) ask(view).then((reply) => asked === view && draw(reply), fail);
  });

  if (ownPacks.list().length || location.hash) {
    part("intro").hidden = true;
    screen.replaceChildren(element("p", { class: "wl-muted" }, "Opening the house rules…"));
  }
  if (location.protocol === "file:" && navigator.userAgent.includes("Firefox")) {
    const why =
      "Firefox keeps each page of a folder apart, so other pages will not see these rules.";
    root.before(
      element("p", { class: "wl-notice" }, `${why} Use another browser, or the site online.`),
    );
  }
  arrive().catch(fail);
})();
