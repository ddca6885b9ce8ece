// @ts-check
// Tonight's game. The first of these that exists is in force:
//   the page's, from a link marked `#for=page`: one question's rules, which go no further;
//   the visit's, from any other link: it lasts as long as the tab;
//   the reader's own, which is saved;
//   the club's default, or else each calculator's own packs.
(() => {
  const { rulings, defaultRules } = Wyrdlight.choices;
  const { here, session } = Wyrdlight;
  const { keys, isIn, tidy, withPack, toQuery, fromQuery } = Wyrdlight.setups;
  const CARRIED = "tonight";
  /** @type {WyrdlightSetup} */
  const NOTHING = { rules: null, rulings: {} };

  /** @type {WyrdlightStore<WyrdlightSetup & {at: number}>} */
  const store = Wyrdlight.store("tonight", {
    label: "choice of packs and rulings",
    check: (data) =>
      (data.rules === null || Array.isArray(data.rules)) &&
      data.rulings instanceof Object &&
      Number.isFinite(data.at),
  });
  const visitKey = `${store.key}:visit`;
  /** @param {string | null} query */
  const parse = (query) =>
    typeof query === "string" ? fromQuery(new URLSearchParams(query), NOTHING).setup : null;

  let saved = store.load() ?? { ...NOTHING, at: 0 };
  let visit = parse(session.get(visitKey));
  /** @type {WyrdlightSetup | null} */
  let page = null;
  let visitLasts = true;
  /** @type {((setup: WyrdlightSetup) => void)[]} */
  const listeners = [];

  /** @param {WyrdlightSetup} setup */
  const withClubs = (setup) => tidy({ ...setup, rules: setup.rules ?? defaultRules });
  /** @param {WyrdlightSetup} one @param {WyrdlightSetup} other */
  const same = (one, other) => toQuery(withClubs(one)) === toQuery(withClubs(other));
  const chosen = () => visit ?? tidy(saved);
  const tonight = () => withClubs(chosen());
  const get = () => page ?? tonight();

  /** @param {WyrdlightSetup} setup */
  function save(setup) {
    saved = { ...tidy(setup), at: Date.now() };
    return store.save(saved);
  }

  /** @param {WyrdlightSetup | null} setup */
  function setVisit(setup) {
    visit = setup && tidy(setup);
    visitLasts = session.set(visitKey, visit && toQuery(visit));
  }

  // Firefox gives each local file its own storage, so there the choice rides on every link.
  function carryBetweenFiles() {
    const params = new URLSearchParams(location.search);
    if (params.has(CARRIED)) {
      const carried = new URLSearchParams(params.get(CARRIED) ?? "");
      const at = Number(carried.get("at"));
      if (at > saved.at && at <= Date.now()) {
        saved = { ...fromQuery(carried, NOTHING).setup, at };
        store.save(saved);
      }
      setVisit(parse(carried.get("visit")));
      params.delete(CARRIED);
      here.show({ query: params.toString() });
    }
    /** @param {Event} event */
    const carry = ({ target }) => {
      const link = target instanceof Element && target.closest("a[href]");
      if (!saved.at || !(link instanceof HTMLAnchorElement)) return;
      const elsewhere = link.pathname.endsWith(".html") && link.pathname !== location.pathname;
      if (!elsewhere || !link.href.startsWith(Wyrdlight.root)) return;
      const url = new URL(link.href);
      const visiting = visit ? `&visit=${encodeURIComponent(toQuery(visit))}` : "";
      url.searchParams.set(CARRIED, `at=${saved.at}&${toQuery(tidy(saved))}${visiting}`);
      link.href = url.href;
    };
    for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carry, true);
  }

  /** @param {URLSearchParams} params @param {WyrdlightSetup} base */
  function read(params, base) {
    const { setup, unknown } = fromQuery(params, base);
    if (unknown.length) {
      const names = unknown.join(", ").slice(0, 200);
      const advice = "If those are a club's house rules, ask for their own link.";
      const text = `This site does not have ${names}, so the link opens without it. ${advice}`;
      Wyrdlight.notify("link", text);
    }
    return setup;
  }

  /** A reader who has no set-up keeps a link's. @param {WyrdlightSetup} setup */
  function adopt(setup) {
    if (same(setup, saved)) return setVisit(null);
    const isKept = toQuery(tidy(saved)) === "" && save(setup);
    setVisit(isKept ? null : setup);
  }

  /** An address that has been read once, or that the page wrote itself, is no longer a link. */
  const addressState = () => ({ ownSetup: !page && (!visit || visitLasts), followed: visitLasts });

  /** @param {URLSearchParams} params @param {URLSearchParams} marks */
  function followLink(params, marks) {
    if (history.state?.ownSetup || !isIn(params)) return;
    if (marks.get("for") === "page") {
      if (isIn(marks) && !history.state?.followed) adopt(read(marks, chosen()));
      page = withClubs(read(params, tonight()));
      if (same(page, tonight())) page = null;
    } else adopt(read(params, chosen()));
    here.show({ query: location.search.slice(1), state: addressState() });
  }

  if (location.protocol === "file:") carryBetweenFiles();
  const { params, marks } = here.read();
  followLink(params, marks);

  function changed() {
    if (page && same(page, tonight())) page = null;
    const shown = new URLSearchParams(location.search);
    if (isIn(shown)) {
      for (const key of keys) shown.delete(key);
      const query = [shown.toString(), toQuery(get())].filter(Boolean).join("&");
      here.show({ query, state: addressState() });
    }
    for (const listener of listeners) listener(get());
  }

  /** On a visit by link, the reader's own set-up is left alone. @param {WyrdlightSetup} setup */
  function choose(setup) {
    if (visit) setVisit(setup);
    else save(setup);
  }

  /** @param {(setup: WyrdlightSetup) => WyrdlightSetup} change */
  function adjust(change) {
    page &&= tidy(change(page));
    choose(change(chosen()));
    changed();
  }

  store.onChange(() => {
    saved = store.load() ?? saved;
    if (visitLasts) visit = parse(session.get(visitKey));
    changed();
  });

  Wyrdlight.ownPacks.onChange(() => {
    visit &&= tidy(visit);
    page &&= tidy(page);
    changed();
  });

  Wyrdlight.setup = {
    get,
    tonight,
    packs: () => get().rules ?? get().on ?? [],
    set(setup) {
      save(setup);
      setVisit(null);
      page = null;
      changed();
    },
    replace(setup) {
      const before = { own: tidy(saved), visit };
      adjust(() => setup);
      return () => {
        if (before.visit) setVisit(before.visit);
        else save(before.own);
        changed();
      };
    },
    switchPack: (pack, on) => adjust((setup) => withPack(setup, pack, on)),
    switchRuling: (id, option) =>
      adjust((setup) => ({ ...setup, rulings: { ...setup.rulings, [id]: option } })),
    option: (id) => get().rulings[id] ?? rulings[id]?.default,
    fromLink: () => visit !== null,
    leaveLink() {
      setVisit(null);
      page = null;
      changed();
    },
    isPagesOwn: () => page !== null,
    leavePage() {
      page = null;
      changed();
    },
    query: (setup = get()) => toQuery(setup),
    linkTo(packs, held = "") {
      const asked = { rules: packs, rulings: get().rulings };
      const { rules, on, off } = tonight();
      const isWhole = !page && `${rules}` === `${packs}`;
      // Packs that were switched one by one are handed on one by one.
      const switched = on || off ? toQuery(tonight()) : "";
      const kept = held && `held=${encodeURIComponent(held)}`;
      const marks = [!isWhole && "for=page", switched, kept].filter(Boolean).join("&");
      return { query: toQuery(asked), hash: marks && `#${marks}`, state: addressState() };
    },
    params,
    marks,
    onChange: (listener) => void listeners.push(listener),
  };
})();
