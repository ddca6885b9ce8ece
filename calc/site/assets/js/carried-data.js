// @ts-check
// Packs every store into one text, and reads such a text in. What that replaces is kept.
Wyrdlight.carriedData = (known = {}) => {
  const [KIND, FORMAT] = ["wyrdlight-data", Wyrdlight.choices.formats.carried];
  const { prefix, names, read, write, parse, isNewer, upgraded } = Wyrdlight.storage;
  const replacedKey = `${prefix}carried:replaced`;

  /** A store called `battle-taps` is part of `battle`, and makes no sense beside another. */
  const family = (/** @type {string} */ name) => name.split("-")[0];
  const about = (/** @type {string} */ name) => (Object.hasOwn(known, name) ? known[name] : null);
  const typeOf = (/** @type {any} */ value) => Object.prototype.toString.call(value).slice(8, -1);

  /** @type {CarriedData["describe"]} */
  function describe(some) {
    const labels = new Set(some.map((name) => about(family(name))?.label ?? name).sort());
    return new Intl.ListFormat("en-GB").format(labels);
  }

  /** @param {any} saved */
  const isStore = (saved) => Number.isInteger(saved?.format) && saved.data != null;

  function pack() {
    const stores = names()
      .map((name) => [name, parse(read(prefix + name) ?? "")])
      .filter(([, saved]) => isStore(saved));
    if (!stores.length) throw new Error("There is no set-up, battle or map here to take.");
    return JSON.stringify({ kind: KIND, format: FORMAT, stores: Object.fromEntries(stores) });
  }

  /** @param {string} text @returns {StoredTexts} */
  function unpack(text) {
    const file = parse(text.trim());
    if (file?.kind === "wyrdlight-battle") {
      throw new Error("That is a saved battle. Load it in the tracker, under More.");
    }
    if (file?.kind === "wyrdlight-warband" || (!file && text.includes("#sent="))) {
      throw new Error("That is one warband. Import it in My warbands.");
    }
    if (file?.kind === KIND && isNewer("carried", file.format)) throw newer("That data");
    const given = file?.kind === KIND && upgraded("carried", file.format, file.stores);
    if (typeOf(given) !== "Object") {
      throw new Error("That is not data from this page, or only part of it. Copy it again.");
    }
    const stores = Object.entries(given);
    if (!stores.length) throw new Error("That data holds no set-up, battle or map.");
    for (const [name, saved] of stores) {
      if (!/^[a-z][a-z0-9-]{0,39}$/.test(name)) throw new Error("That data is damaged.");
      // A store that is not listed is left for its own page to check.
      const { label, type } = about(name) ?? { label: name, type: null };
      if (isNewer(name, saved?.format)) throw newer(`The ${label} in that data`);
      if (!isStore(saved) || (type && typeOf(upgraded(name, saved.format, saved.data)) !== type)) {
        throw new Error(`The ${label} in that data is damaged.`);
      }
    }
    return Object.fromEntries(stores.map(([name, saved]) => [name, JSON.stringify(saved)]));
  }

  /** @param {string} what */
  const newer = (what) => new Error(`${what} is from a newer Wyrdlight. Update this site first.`);

  /** @type {CarriedData["replaced"]} */
  function replaced() {
    const copies = parse(read(replacedKey) ?? "");
    return Array.isArray(copies) ? copies.filter((copy) => typeOf(copy?.texts) === "Object") : [];
  }

  /** Write every key or none. @param {Map<string, string | null>} changes */
  function writeAll(changes) {
    const before = new Map([...changes.keys()].map((key) => [key, read(key)]));
    /** @param {typeof changes} texts */
    function attempt(texts) {
      // Emptying them first makes sure of the room to go back.
      for (const key of texts.keys()) if (read(key) !== null) localStorage.removeItem(key);
      return [...texts].every(([key, text]) => text === null || write(key, text));
    }
    // Storage that takes nothing at all could not be given its old texts again.
    const probe = `${prefix}carried:probe`;
    if (write(probe, "")) {
      localStorage.removeItem(probe);
      if (attempt(changes)) return;
      attempt(before);
    }
    throw new Error("This browser's storage is full or blocked. What is replaced needs room too.");
  }

  function hasKeptSides() {
    const sides = /** @type {any} */ (Wyrdlight.storage.tracked().battle)?.warbands;
    return Array.isArray(sides) && sides.some((side) => side?.home === "kept");
  }

  /** Each warband and set of house rules that is stored, and the battle, with a count that grows. */
  function contents() {
    const data = (/** @type {string} */ name) => parse(read(prefix + name) ?? "")?.data;
    /** @returns {any[]} */
    const list = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : []);
    /** @type {Map<string, number>} */
    const found = new Map(data("battle") ? [["your battle", 0]] : []);
    for (const each of list(data("warbands")?.warbands)) found.set(`“${each?.name}”`, each?.logged ?? 0);
    for (const each of list(data("packs"))) found.set(`“${each?.source?.title}”`, Number(each?.source?.version) || 0);
    return found;
  }

  /** @param {StoredTexts} texts @param {ReturnType<typeof replaced>} copies Those to go on keeping. */
  function replace(texts, copies) {
    const families = Object.keys(texts).map(family);
    // A battle knows its warbands by their ids, which other warbands may have.
    if (families.includes("warbands") && texts.warbands !== read(`${prefix}warbands`)) {
      if (hasKeptSides()) families.push("battle");
    }
    const here = names().filter((name) => families.includes(family(name)));
    const touched = [...new Set([...here, ...Object.keys(texts)])];
    const old = Object.fromEntries(touched.map((name) => [name, read(prefix + name)]));
    if (here.some((name) => old[name] !== texts[name])) {
      const at = Math.max(Date.now(), (replaced().at(-1)?.at ?? 0) + 1);
      copies = [...copies, { at, texts: old }];
    }
    /** @type {Map<string, string | null>} */
    const changes = new Map([[replacedKey, JSON.stringify(copies)]]);
    for (const name of touched) {
      changes.set(prefix + name, texts[name] ?? null).set(`${prefix}${name}:picture`, null);
    }
    writeAll(changes);
    // Only other tabs are told by the browser.
    dispatchEvent(new StorageEvent("storage"));
  }

  const without = (/** @type {number} */ at) => replaced().filter((copy) => copy.at !== at);

  return {
    describe,
    pack,
    bringIn(text) {
      const texts = unpack(text);
      const before = contents();
      replace(texts, replaced());
      const now = contents();
      const behind = [...before].filter(([name, count]) => (now.get(name) ?? -1) < count);
      const lost = behind.map(([name]) => (now.has(name) ? `the later changes to ${name}` : name));
      return { names: Object.keys(texts), lost };
    },
    replaced,
    putBack: (at) => replace(replaced().find((copy) => copy.at === at)?.texts ?? {}, without(at)),
    forget: (at) => void write(replacedKey, JSON.stringify(without(at))),
  };
};
