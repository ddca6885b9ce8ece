// @ts-check
// Shows what tonight's packs change: figures, and the notes on changed rules. The site's own packs
// have theirs in the page, and a device's come from their digests.
(() => {
  const { setup, element } = Wyrdlight;
  const STYLES = ["", "+", "%"];

  /** @param {string} selector @param {ParentNode} within */
  const all = (selector, within = document) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  /** @param {string} id @returns {WyrdlightChange[]} */
  const ofTheDevice = (id) =>
    Wyrdlight.ownPacks.inForce().flatMap(({ digest }) => digest.changes[id] ?? []);

  /**
   * The changes to an entry that count, weakest first, as `book/notes.py` picks them.
   * @template {Partial<WyrdlightChange>} T @param {string} id @param {T[]} changes
   */
  function counting(id, changes) {
    const packs = ["core", ...setup.packs()];
    const place = (/** @type {T} */ change) => packs.indexOf(change.pack ?? "");
    const strength = (/** @type {T} */ change) =>
      place(change) + (change.kind === "patched" ? packs.length : 0);
    const own = packs.indexOf(id.split("/")[0]);
    const found = changes
      .filter((change) => place(change) > (change.kind === "shared" ? own : -1))
      .filter(({ unless = [], when = [] }) => {
        return !unless.some((pack) => packs.includes(pack)) && Wyrdlight.holds(when);
      })
      .sort((one, other) => strength(one) - strength(other));
    const last = new Map(found.map((change) => [change.sets, change]));
    return found.filter((each) => each.text !== "" && (!each.sets || last.get(each.sets) === each));
  }

  /** @param {WyrdlightChange} change @param {boolean} isBrief @param {boolean} isLinked */
  function note({ lead, by, name, text }, isBrief, isLinked) {
    const link = by && isLinked && element("a", { href: Wyrdlight.ownPacks.address(by) }, name);
    const words = isBrief ? [] : [...(by ? [link || name, ": "] : []), text];
    const heading = element("b", {}, isBrief ? lead : `${lead}.`);
    return element("span", { class: "wl-change" }, heading, " ", ...words, " ");
  }

  function showNotes() {
    const hasOwn = Wyrdlight.ownPacks.inForce().length > 0;
    for (const each of all("[data-changes] > :not([data-change])")) each.remove();
    for (const place of all(hasOwn ? "[data-changes]" : "[data-changes]:not(:empty)")) {
      const id = place.dataset.changes ?? "";
      const isBrief = place.classList.contains("wl-brief");
      const written = all("[data-change]", place).map((shown) => {
        shown.hidden = true;
        return { ...JSON.parse(shown.dataset.change ?? ""), shown };
      });
      const said = new Set();
      for (const change of counting(id, [...written, ...ofTheDevice(id)])) {
        const shown = change.shown ?? note(change, isBrief, "linked" in place.dataset);
        shown.hidden = said.has(shown.textContent);
        said.add(shown.textContent);
        place.append(shown);
      }
    }
  }

  /** A figure's value under each pack that gives one: a patch's, or after "=" a twin's. */
  function valuesOf(/** @type {HTMLElement} */ figure) {
    const [id, name, style = "", unit = ""] = figure.dataset.figure?.split("|") ?? [];
    /** @type {Record<string, string>} */
    const own = {};
    for (const { kind, pack, figures } of ofTheDevice(id)) {
      const value = Object.hasOwn(figures, name) && figures[name][STYLES.indexOf(style)];
      if (value) own[kind === "shared" ? `=${pack}` : pack] = value.replace(/\d$/, `$&${unit}`);
    }
    if (Object.keys(own).length) figure.dataset.values ??= JSON.stringify({ "": figure.textContent });
    const built = JSON.parse(figure.dataset.values ?? "null");
    return built && { [`=${id.split("/")[0]}`]: built[""], ...built, ...own };
  }

  /** @param {ParentNode} within */
  function showFigures(within = document) {
    const packs = setup.packs();
    const strongestLast = ["", ...["core", ...packs].map((pack) => `=${pack}`), ...packs];
    const selector = Wyrdlight.ownPacks.inForce().length ? "[data-figure]" : "[data-values]";
    for (const figure of all(selector, within)) {
      const values = valuesOf(figure);
      const now = values?.[strongestLast.filter((key) => Object.hasOwn(values, key)).at(-1) ?? ""];
      if (!values || now === figure.textContent) continue;
      figure.textContent = now;
      // A table sorts by what it shows.
      const amount = parseFloat(now.replace("−", "-"));
      const cell = figure.closest("[data-sortable] td > span");
      if (!Number.isNaN(amount)) cell?.setAttribute("data-order", String(amount));
    }
  }

  /** The home page leads with a device's own rules, as it does with a club's. */
  function showOurRules() {
    for (const section of all("[data-our-rules]")) {
      const [list, ofTheSite] = all("ul", section);
      const items = Wyrdlight.ownPacks.inForce().map(({ id, title, digest }) => {
        const words = [element("b", {}, title), element("span", {}, digest.summary)];
        return element("li", {}, element("a", { href: Wyrdlight.ownPacks.address(id) }, ...words));
      });
      list.replaceChildren(...items);
      list.hidden = !items.length;
      section.hidden = list.hidden && !ofTheSite;
    }
  }

  Wyrdlight.tonightsCards = async () => {
    const isPlain = !setup.packs().length && !Wyrdlight.choices.defaultRules;
    /** @type {{notes?: Record<string, WyrdlightChange[]>, summaries?: Record<string, string>}} */
    const built = isPlain ? {} : await Wyrdlight.load("data/changes.js").catch(() => ({}));
    return (card, isBrief) => {
      const link = Wyrdlight.cardLink(card);
      const id = /^rules\/(.*)\.html$/.exec(card[0])?.[1];
      if (!id) return link;
      const summary = /** @type {HTMLElement} */ (link.lastElementChild);
      if (built.summaries?.[id]) summary.innerHTML = built.summaries[id];
      showFigures(summary);
      const changes = counting(id, [...(built.notes?.[id] ?? []), ...ofTheDevice(id)]);
      const notes = changes.map((change) => note(change, isBrief, false));
      const distinct = new Map(notes.map((each) => [each.textContent, each])).values();
      summary.before(...(isBrief ? [element("span", { class: "wl-brief" }, ...distinct)] : distinct));
      return link;
    };
  };

  for (const show of [() => showFigures(), showNotes, showOurRules]) {
    show();
    setup.onChange(show);
  }
})();
