// @ts-check
// Sets MiniSearch up for what a player types: half-typed, misspelt, or asked as a question.
Wyrdlight.ranking = async (cards, { pages, slang }) => {
  const FILLER = new Set(
    `a about again also am an and any are as at be been being but by can cant could did do does
     doesnt dont else for from get gets go goes got had happen happens has have he her him his how
     i if im in into is it its just many may me much must my need needs of on or our rule rules she
     should so some still than that the their them then there they this to us was we were what
     whats when where which while who why will with work works would you your`.split(/\s+/),
  );
  const FIELDS = { whole: 9, title: 3, aliases: 2, asks: 2, summary: 1, body: 0.6 };
  const WEIGHTS = { prefix: 0.35, fuzzy: 0.4 };
  const NOT_IN_FORCE = 0.6;
  const TURNED_ON = 1.1;
  const MANUAL = 0.3;

  /** @param {string} text */
  const split = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/[\u0300-\u036f'’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];

  const usual = new Map(
    Object.entries(slang).map(([word, meant]) => [stemmer(split(word).join("")), split(meant)]),
  );
  /** @type {Map<string, string[]>} */
  const known = new Map();

  /** Return the stems of what a word means, and none for a filler. @param {string} word */
  function stems(word) {
    let found = known.get(word);
    if (!found) {
      const meant = usual.get(stemmer(word)) ?? [word];
      found = meant.filter((each) => !FILLER.has(each)).map(stemmer);
      known.set(word, found);
    }
    return found;
  }

  /** A whole name as one term, so that "cross bow" is the crossbow. @param {string} name */
  const wholes = (name) => [...new Set([split(name), split(name).flatMap(stems)].map((words) => words.join("")))];

  const index = new MiniSearch({
    fields: [...Object.keys(FIELDS), "wholeAlias", "spelling"],
    extractField: (/** @type {any} */ page, /** @type {string} */ field) => page[field],
    tokenize: (/** @type {string} */ text, /** @type {string} */ field) =>
      field in FIELDS && field !== "whole" ? split(text).flatMap(stems) : split(text),
    processTerm: (/** @type {string} */ term) => term,
  });
  await index.addAllAsync(
    cards.map(([, title, summary], id) => {
      const [names, asks, body] = pages[id];
      const aliases = names.join(" ");
      const [whole, wholeAlias] = [wholes(title), names.flatMap(wholes)].map((all) => all.join(" "));
      return { id, whole, wholeAlias, title, aliases, asks, summary, body, spelling: `${title} ${aliases}` };
    }),
    { chunkSize: 200 },
  );

  const boost = { ...FIELDS, wholeAlias: 7, spelling: 3 };
  const asIs = { tokenize: (/** @type {string} */ term) => [term] };
  const names = ["whole", "wholeAlias"];
  const texts = Object.keys(FIELDS).slice(1);

  /** A word that no page has is taken as begun or misspelt. @param {string} word @param {boolean} isLast */
  function queriesFor(word, isLast) {
    const exact = { queries: stems(word), fields: texts };
    if (!exact.queries.length) return [];
    const begun = { queries: [word], fields: ["spelling"], prefix: true };
    if (index.search(exact, asIs).length) return [exact];
    if (index.search(begun, asIs).length) return [begun];
    return [{ queries: [word, ...exact.queries], fields: [...texts, ...names], fuzzy: word.length > 3 ? 0.25 : 0, prefix: isLast }];
  }

  return (query) => {
    const words = split(query);
    const on = Wyrdlight.setup.packs();
    /** @type {Map<number, number>} */
    const standings = new Map();
    /** @param {WyrdlightCard} card */
    function standing(card) {
      if (card[0].startsWith("manual/")) return MANUAL;
      if (Wyrdlight.standing(card)) return NOT_IN_FORCE;
      return card[4] !== "core" && on.includes(card[4] ?? "") ? TURNED_ON : 1;
    }
    /** @param {number} id */
    function boostDocument(id) {
      if (!standings.has(id)) standings.set(id, standing(cards[id]));
      return standings.get(id);
    }
    const queries = [
      { queries: wholes(query).filter(Boolean), fields: names, bm25: { k: 1.2, b: 0, d: 0.5 } },
      ...[...new Set(words)].flatMap((word) => queriesFor(word, word === words.at(-1))),
    ];
    const options = { ...asIs, boost, boostDocument, weights: WEIGHTS, bm25: { k: 1.2, b: 0.4, d: 0.5 } };
    return index.search({ queries }, options).map(({ id }) => cards[id]);
  };
};
