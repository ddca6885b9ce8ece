// @ts-check
// Ranks pages for what a player types: half-typed, misspelt, or asked as a question.
Wyrdlight.ranking = (cards, index) => {
  const FILLER = new Set(
    `a an and are at be by can do does for from get happens how i if in is it many me much my of on
     or rule rules the there to what whats when which who why will with work works you`.split(
      /\s+/,
    ),
  );
  const DIGITS = ["zero", "one", "two", "three"];
  // How well a word of the index stands in for a typed one.
  const SAME = 1;
  const SAME_STEM = 0.9;
  const BEGINNING = 0.55;
  const MISSPELT = 0.5;
  // What a page gains when its whole name was typed, in units of one word of a title.
  const WHOLE_TITLE = 30;
  const WHOLE_ALIAS = 24;
  const SHARE_OF_NAME = 8;
  const NOT_IN_FORCE = 0.7;

  /** @param {string} text */
  const split = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/[\u0300-\u036f'’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];

  /** @param {string} word */
  function stem(word) {
    if (word.length < 4) return DIGITS[Number(word)] ?? word;
    return word
      .replace(/ves$/, "f")
      .replace(/(...)ies$/, "$1y")
      .replace(/(...)(ness|ing|ed|es)$|([^s])s$/, "$1$3")
      .replace(/(...)our$/, "$1or")
      .replace(/([^aeiou])\1$/, "$1")
      .replace(/(..[^t])e$/, "$1");
  }

  /** @param {string[]} words */
  function meaningful(words) {
    const kept = words.filter((word) => !FILLER.has(word));
    return kept.length ? kept : words;
  }

  /** One letter wrong, missing, extra, or swapped with the next. @param {string} a @param {string} b */
  function isSlip(a, b) {
    if (Math.abs(a.length - b.length) > 1) return false;
    let at = 0;
    while (at < a.length && a[at] === b[at]) at += 1;
    const same = (/** @type {number} */ i, /** @type {number} */ j) =>
      a.slice(at + i) === b.slice(at + j);
    const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2);
    return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
  }

  const vocabulary = index.words.map(([word, postings]) => ({ word, root: stem(word), postings }));

  /** Return each page's weight for a typed word, and the stems that matched. @param {string} typed */
  function lookUp(typed) {
    const root = stem(typed);
    let matches = vocabulary.flatMap((each) => {
      if (each.root === root) return [{ ...each, fit: each.word === typed ? SAME : SAME_STEM }];
      return each.word.startsWith(typed) ? [{ ...each, fit: BEGINNING }] : [];
    });
    if (!matches.length && typed.length > 3) {
      matches = vocabulary
        .filter((each) => isSlip(typed, each.word) || isSlip(root, each.root))
        .map((each) => ({ ...each, fit: MISSPELT }));
    }
    /** @type {Map<number, number>} */
    const weights = new Map();
    for (const { postings, fit } of matches) {
      for (let at = 0; at < postings.length; at += 2) {
        weights.set(postings[at], Math.max(weights.get(postings[at]) ?? 0, fit * postings[at + 1]));
      }
    }
    const rarity = weights.size && Math.log(1 + cards.length / weights.size);
    return { weights, rarity, roots: matches.map((each) => each.root) };
  }

  /** @type {Map<number, {roots: string[], joined: string}[]>} */
  const known = new Map();

  /** @param {number} page */
  function namesOf(page) {
    const names =
      known.get(page) ??
      index.names[page].map((name) => ({
        roots: meaningful(name.split(" ")).map(stem),
        joined: name.replaceAll(" ", ""),
      }));
    known.set(page, names);
    return names;
  }

  return (query) => {
    const words = split(query);
    const typed = meaningful(words);
    const terms = typed.map(lookUp);
    const [phrase, joined] = [typed.map(stem).join(" "), words.join("")];
    const matched = new Set(terms.flatMap((term) => term.roots));
    const rarity = terms.reduce((sum, term) => sum + term.rarity, 0) || 1;

    /** @param {WyrdlightCard} card @param {number} page */
    function score(card, page) {
      let weight = 0;
      let covered = 0;
      for (const term of terms) {
        weight += ((term.weights.get(page) ?? 0) * term.rarity) / rarity;
        covered += term.weights.has(page) ? term.rarity / rarity : 0;
      }
      const byName = namesOf(page).map(({ roots, joined: name }, position) => {
        if (name === joined || roots.join(" ") === phrase) {
          return (position ? WHOLE_ALIAS : WHOLE_TITLE) + (name === joined ? 1 : 0);
        }
        const share = roots.filter((root) => matched.has(root)).length / roots.length;
        return SHARE_OF_NAME * share * share * covered * (position ? 0.8 : 1);
      });
      const total = weight * covered + Math.max(...byName);
      return total && Wyrdlight.standing(card) ? total * NOT_IN_FORCE : total;
    }

    // Of two pages that fit alike, that of a pack which the reader has turned on comes first.
    const on = Wyrdlight.setup.packs().filter((pack) => pack !== "core");
    const isOn = (/** @type {WyrdlightCard} */ card) => Number(on.includes(card[4] ?? ""));

    if (!joined) return [];
    return cards
      .map((card, page) => ({ card, total: score(card, page) }))
      .filter(({ total }) => total > 0)
      .sort((a, b) => b.total - a.total || isOn(b.card) - isOn(a.card))
      .map(({ card }) => card);
  };
};
