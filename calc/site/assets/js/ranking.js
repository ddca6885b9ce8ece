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
  // Each field's weight. Texts are indexed by stem, and names also whole and as they are spelt.
  const TEXTS = { title: 3, aliases: 2, asks: 2, summary: 1, body: 0.6 };
  const NAMES = { wholeTitle: 9, wholeAlias: 7 };
  const BM25 = { k: 1.2, b: 0.4, d: 0.5 };
  const SPELLING = 3;
  const SLIPS_PER_LETTER = 0.25;
  // What a page's score is multiplied by.
  const STANDING = { manual: 0.3, contents: 0.5, notInForce: 0.6, base: 1.1, turnedOn: 1.4 };
  const OFTEN_ASKED = 1.2;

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
  function wholes(name) {
    const words = split(name);
    return [...new Set([words.join(""), words.flatMap(stems).join("")])].filter(Boolean);
  }

  const index = new MiniSearch({
    fields: [...Object.keys({ ...TEXTS, ...NAMES }), "spelling"],
    tokenize: (/** @type {string} */ text, /** @type {string} */ field) =>
      field in TEXTS ? split(text).flatMap(stems) : split(text),
    processTerm: (/** @type {string} */ term) => term,
  });
  const documents = cards.map(([, title, summary], id) => {
    const [names, asks, body] = pages[id];
    const aliases = names.join(" ");
    const [wholeTitle, wholeAlias] = [wholes(title).join(" "), names.flatMap(wholes).join(" ")];
    const spelling = `${title} ${aliases}`;
    return { id, title, aliases, asks, summary, body, wholeTitle, wholeAlias, spelling };
  });
  await index.addAllAsync(documents, { chunkSize: 200 });

  const asIs = { tokenize: (/** @type {string} */ term) => [term] };
  const [texts, names] = [TEXTS, NAMES].map(Object.keys);

  /** A word that no page has is taken as begun, or else as misspelt. @param {string} word */
  function queriesFor(word) {
    const exact = { queries: stems(word), fields: texts };
    if (!exact.queries.length) return [];
    const begun = { queries: [word], fields: ["spelling", "wholeTitle"], prefix: true };
    const found = [exact, begun].find((query) => index.search(query, asIs).length);
    const fuzzy = word.length > 3 && SLIPS_PER_LETTER;
    const queries = [word, ...exact.queries];
    return [found ?? { queries, fields: [...texts, ...names], fuzzy, prefix: true }];
  }

  /** @param {WyrdlightCard} card @param {string[]} on */
  function standing(card, on) {
    const [address, , , , pack = ""] = card;
    if (address.startsWith("manual/")) return STANDING.manual;
    if (address.startsWith("packs/")) return STANDING.contents;
    if (Wyrdlight.standing(card)) return STANDING.notInForce;
    if (pack === "core") return STANDING.base;
    return on.includes(pack) ? STANDING.turnedOn : 1;
  }

  return (query) => {
    const on = Wyrdlight.setup.packs();
    /** @type {number[]} */
    const boosts = [];
    const boostDocument = (/** @type {number} */ id) =>
      (boosts[id] ??= standing(cards[id], on) * (pages[id][1] ? OFTEN_ASKED : 1));
    const queries = [
      { queries: wholes(query), fields: names, bm25: { ...BM25, b: 0 } },
      ...[...new Set(split(query))].flatMap(queriesFor),
    ];
    const boost = { ...TEXTS, ...NAMES, spelling: SPELLING };
    const found = index.search({ queries }, { ...asIs, boost, boostDocument, bm25: BM25 });
    return found.map(({ id }) => cards[id]);
  };
};
