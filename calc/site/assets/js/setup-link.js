// @ts-check
// A set-up as a value: tidying it, switching one pack, and writing it in a link or reading it back.
(() => {
  const { packs, rulings, defaultRules } = Wyrdlight.choices;
  const KEYS = ["rules", "rules-on", "rules-off", "ruling"];

  /** @param {unknown} pack */
  const isPack = (pack) => typeof pack === "string" && Object.hasOwn(packs, pack);
  /** @param {string[]} pair */
  const isRuling = ([id, option]) =>
    Object.hasOwn(rulings, id) && rulings[id].options.includes(option);
  /** @param {string} pack @returns {string[]} */
  const withNeeds = (pack) => [...packs[pack].requires.flatMap(withNeeds), pack];
  /** @param {string[]} named */
  const once = (named) => [...new Set(named)].filter((pack) => pack !== "core");

  /**
   * Keep what this site knows, in one spelling. Packs stay in order, since the last one wins.
   * @param {WyrdlightSetup} setup @returns {WyrdlightSetup}
   */
  function tidy(setup) {
    const known = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.filter(isPack) : []);
    const switched = Object.entries(setup.rulings)
      .filter((pair) => isRuling(pair) && pair[1] !== rulings[pair[0]].default)
      .sort();
    const rules = setup.rules && once(known(setup.rules).flatMap(withNeeds));
    const on = rules ? [] : once(known(setup.on).flatMap(withNeeds));
    const off = rules ? [] : once(known(setup.off)).filter((pack) => !on.includes(pack));
    return {
      rules,
      rulings: Object.fromEntries(switched),
      ...(on.length ? { on } : {}),
      ...(off.length ? { off } : {}),
    };
  }

  /**
   * Switch one pack. Until a whole game is chosen, each calculator keeps its own for the rest.
   * @param {WyrdlightSetup} setup @param {string} pack @param {boolean} on
   */
  function withPack(setup, pack, on) {
    /** @param {string[]} among */
    const switched = (among) =>
      on ? [...among, pack] : among.filter((id) => !withNeeds(id).includes(pack));
    const whole = setup.rules ?? defaultRules;
    if (whole) return tidy({ ...setup, rules: switched(whole) });
    const off = [...(setup.off ?? []), pack];
    return tidy({ ...setup, on: switched(setup.on ?? []), off });
  }

  /** @param {WyrdlightSetup} setup */
  function toQuery({ rules, on, off, rulings }) {
    return [
      rules && `rules=${rules.join(",") || "core"}`,
      on && `rules-on=${on.join(",")}`,
      off && `rules-off=${off.join(",")}`,
      ...Object.entries(rulings).map(([id, option]) => `ruling=${id}=${option}`),
    ]
      .filter(Boolean)
      .join("&");
  }

  /**
   * A link with `rules` is a whole game. Any other changes only what it names.
   * @param {URLSearchParams} params @param {WyrdlightSetup} base
   */
  function fromQuery(params, base) {
    const clean = (/** @type {string} */ text) => text.trim().toLowerCase();
    const fold = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    /** A pack may also go by its title. @param {string} name */
    function toId(name) {
      const goesBy = (/** @type {string} */ id) =>
        [id, packs[id].title].map(fold).includes(fold(name));
      return isPack(name) ? name : (Object.keys(packs).find(goesBy) ?? name);
    }
    const [rules, on, off] = KEYS.slice(0, 3).map((key) =>
      params.getAll(key).join().split(",").map(clean).filter(Boolean).map(toId),
    );
    const pairs = params.getAll("ruling").map((pair) => pair.split("=").map(clean));
    let setup = tidy(params.has("rules") ? { rules, rulings: {} } : base);
    for (const pack of off.filter(isPack)) setup = withPack(setup, pack, false);
    for (const pack of on.filter(isPack)) setup = withPack(setup, pack, true);
    const switched = Object.fromEntries(pairs.filter(isRuling));
    return {
      setup: tidy({ ...setup, rulings: { ...setup.rulings, ...switched } }),
      unknown: [
        ...[...rules, ...on, ...off].filter((pack) => !isPack(pack)),
        ...pairs.filter((pair) => !isRuling(pair)).map((pair) => pair.join("=")),
      ],
    };
  }

  Wyrdlight.setups = {
    keys: KEYS,
    isIn: (params) => KEYS.some((key) => params.has(key)),
    tidy,
    withPack,
    toQuery,
    fromQuery,
  };
})();
