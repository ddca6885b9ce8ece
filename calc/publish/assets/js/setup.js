// @ts-check
// Tonight's game: a link's choice, else the reader's saved one, else the club's default.
(() => {
  const { packs, rulings, defaultRules, linkVersion, maxLink } = Wyrdlight.choices;
  const CARRIED = "tonight";
  const NOTHING = { rules: null, rulings: {}, at: 0 };

  /** @type {WyrdlightStore<WyrdlightSetup & {at: number}>} */
  const store = Wyrdlight.store("tonight", {
    version: 1,
    label: "choice of packs and rulings",
    check: (data) =>
      (data.rules === null || Array.isArray(data.rules)) &&
      data.rulings instanceof Object &&
      Number.isFinite(data.at),
  });

  /** @param {unknown} pack */
  const isPack = (pack) => typeof pack === "string" && Object.hasOwn(packs, pack);
  /** @param {string[]} pair */
  const isRuling = ([id, option]) =>
    Object.hasOwn(rulings, id) && rulings[id].options.includes(option);

  /** @param {string} pack @returns {string[]} */
  const withNeeds = (pack) => [...packs[pack].requires.flatMap(withNeeds), pack];

  /**
   * Keep what this site knows, in one spelling. Packs stay in order, since the last one wins.
   * @param {WyrdlightSetup} setup @returns {WyrdlightSetup}
   */
  function tidy(setup) {
    const named = setup.rules && setup.rules.filter(isPack).flatMap(withNeeds);
    const switched = Object.entries(setup.rulings)
      .filter((pair) => isRuling(pair) && pair[1] !== rulings[pair[0]].default)
      .sort();
    return {
      rules: named && [...new Set(named)].filter((pack) => pack !== "core"),
      rulings: Object.fromEntries(switched),
    };
  }

  /** @param {WyrdlightSetup} setup */
  function toQuery(setup) {
    const parts = Object.entries(setup.rulings).map(([id, option]) => `ruling=${id}=${option}`);
    if (setup.rules) parts.unshift(`rules=${setup.rules.join(",") || "core"}`);
    return parts.join("&");
  }

  /** @param {URLSearchParams} params */
  function fromQuery(params) {
    const clean = (/** @type {string} */ text) => text.trim().toLowerCase();
    const fold = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    /** A pack may also go by its title. @param {string} name */
    function toId(name) {
      const goesBy = (/** @type {string} */ id) =>
        [id, packs[id].title].map(fold).includes(fold(name));
      return isPack(name) ? name : (Object.keys(packs).find(goesBy) ?? name);
    }
    const named = params.getAll("rules").join().split(",").map(clean).filter(Boolean).map(toId);
    const pairs = params.getAll("ruling").map((pair) => pair.split("=").map(clean));
    return {
      rules: params.has("rules") ? named : null,
      rulings: Object.fromEntries(pairs.filter(isRuling)),
      unknown: [
        ...named.filter((pack) => !isPack(pack)),
        ...pairs.filter((pair) => !isRuling(pair)).map((pair) => pair.join("=")),
      ],
    };
  }

  /** @type {WyrdlightSetup & {at: number}} */
  let saved = store.load() ?? NOTHING;
  const own = () => tidy({ rules: saved.rules ?? defaultRules, rulings: saved.rulings });

  function acceptedParams() {
    // A flag typed with no value, as in "&moved&cover", is on.
    const parts = location.search.slice(1).split("&").filter(Boolean);
    const params = new URLSearchParams(
      parts.map((part) => (part.includes("=") ? part : `${part}=1`)).join("&"),
    );
    const refusal =
      (location.search.length > maxLink && `is longer than ${maxLink} characters`) ||
      (Number(params.get("v")) > linkVersion && "is from a newer Wyrdlight than this site");
    if (!refusal) return params;
    Wyrdlight.notify("link", `This link ${refusal}, so the page opens without its choices.`);
    return new URLSearchParams();
  }

  /** @param {URLSearchParams} params */
  function readLink(params) {
    // A page writes the reader's own choice into its address. On a reload that is not a link.
    if (history.state?.ownSetup || !(params.has("rules") || params.has("ruling"))) return null;
    const link = fromQuery(params);
    if (link.unknown.length) {
      const names = link.unknown.join(", ").slice(0, 200);
      Wyrdlight.notify("link", `This site does not have ${names}, so the link opens without it.`);
    }
    const base = link.rules ? { rules: link.rules, rulings: {} } : own();
    const setup = tidy({ rules: base.rules, rulings: { ...base.rulings, ...link.rulings } });
    return toQuery(setup) === toQuery(own()) ? null : setup;
  }

  /** @param {string} query @param {object} [state] */
  function replaceQuery(query, state) {
    const address = location.pathname + (query && `?${query}`) + location.hash;
    try {
      history.replaceState({ ...history.state, ...state }, "", address);
    } catch {
      // Safari refuses a burst of changes. The next one puts the address right.
    }
  }

  // Firefox gives each local file its own storage, so there the choice rides on every link.
  function carryBetweenFiles() {
    const params = new URLSearchParams(location.search);
    if (params.has(CARRIED)) {
      const carried = new URLSearchParams(params.get(CARRIED) ?? "");
      const at = Number(carried.get("at"));
      if (at > saved.at && at <= Date.now()) {
        saved = { ...tidy(fromQuery(carried)), at };
        store.save(saved);
      }
      params.delete(CARRIED);
      replaceQuery(params.toString());
    }
    /** @param {Event} event */
    const carry = ({ target }) => {
      const link = target instanceof Element && target.closest("a[href]");
      if (!saved.at || !(link instanceof HTMLAnchorElement)) return;
      const elsewhere = link.pathname.endsWith(".html") && link.pathname !== location.pathname;
      if (!elsewhere || !link.href.startsWith(Wyrdlight.root)) return;
      const url = new URL(link.href);
      url.searchParams.set(CARRIED, `at=${saved.at}&${toQuery(tidy(saved))}`);
      link.href = url.href;
    };
    for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carry, true);
  }

  if (location.protocol === "file:") carryBetweenFiles();
  const linkParams = acceptedParams();
  let linked = readLink(linkParams);
  /** @type {((setup: WyrdlightSetup) => void)[]} */
  const listeners = [];
  const get = () => linked ?? own();

  /** @param {string} query */
  function showInAddress(query) {
    // Each change of address makes the browser lay the page out.
    const isShown = location.search.slice(1) === query && history.state?.ownSetup === !linked;
    if (!isShown) replaceQuery(query, { ownSetup: !linked });
  }

  function changed() {
    const params = new URLSearchParams(location.search);
    if (params.has("rules") || params.has("ruling")) {
      params.delete("rules");
      params.delete("ruling");
      showInAddress([params.toString(), toQuery(get())].filter(Boolean).join("&"));
    }
    for (const listener of listeners) listener(get());
  }

  /** @param {WyrdlightSetup} setup */
  function set(setup) {
    saved = { ...tidy(setup), at: Date.now() };
    linked = null;
    store.save(saved);
    changed();
  }

  /** On a visit by link, a switch changes that visit alone. @param {WyrdlightSetup} setup */
  function adjust(setup) {
    if (!linked) return set(setup);
    linked = tidy(setup);
    changed();
  }

  store.onChange(() => {
    saved = store.load() ?? saved;
    changed();
  });

  Wyrdlight.setup = {
    get,
    set,
    switchPack(pack, on, among = get().rules ?? []) {
      const rules = on ? [...among, pack] : among.filter((id) => !withNeeds(id).includes(pack));
      adjust({ ...get(), rules });
    },
    switchRuling: (id, option) => adjust({ ...get(), rulings: { ...get().rulings, [id]: option } }),
    option: (id) => get().rulings[id] ?? rulings[id].default,
    fromLink: () => linked !== null,
    leaveLink() {
      linked = null;
      changed();
    },
    query: (setup = get()) => toQuery(setup),
    params: linkParams,
    showInAddress,
    onChange: (listener) => void listeners.push(listener),
  };
})();
