// @ts-check
// The search box. The pages' words are loaded and indexed when it first opens.
(() => {
  const MOST_RESULTS = 20;
  const { element, load } = Wyrdlight;
  const { input, close, form } = Wyrdlight.searchForm({
    placeholder: "A rule, a weapon or a question",
    "aria-label": "Search",
  });
  const count = element("p", { "aria-live": "polite" });
  const results = element("ol", { class: "wl-list" });
  const dialog = element("dialog", { class: "wl-search", "aria-label": "Search" });
  dialog.append(form, count, results);

  /** @type {ReturnType<WyrdlightGlobal["ranking"]> | undefined} */
  let ranking;

  /**
   * The packs on this device join the site's pages.
   * @param {WyrdlightCard[]} cards @param {WyrdlightWords} words
   */
  function index(cards, words) {
    const { ownPacks, root } = Wyrdlight;
    const own = ownPacks
      .list()
      .flatMap((pack) => (pack.digest?.entries ?? []).map((entry) => ({ pack, entry })));
    const ownCards = own.map(({ pack, entry }) => {
      const address = ownPacks.address(entry.id).slice(root.length);
      return /** @type {WyrdlightCard} */ ([address, entry.name, entry.summary, pack.title, pack.id]);
    });
    /** @type {WyrdlightWords["pages"]} */
    const ownWords = own.map(({ entry }) => [entry.aliases, "", entry.text]);
    const pages = [...words.pages, ...ownWords];
    return Wyrdlight.ranking([...cards, ...ownCards], { ...words, pages });
  }

  /**
   * A common house rule that is off is found by its own page, and its parts only as the best match.
   * @param {WyrdlightCard} card
   */
  const isUnticked = ([address, , , , pack = ""]) =>
    address.startsWith("rules/") &&
    Wyrdlight.choices.packs[pack]?.isSwitch &&
    !Wyrdlight.setup.packs().includes(pack);

  async function search() {
    let rank;
    const linking = Wyrdlight.tonightsCards();
    try {
      const parts = ["data/cards.js", "data/words.js", "vendor/minisearch.js", "js/ranking.js"];
      const [cards, words] = await Promise.all(parts.map(load));
      rank = await (ranking ??= index(cards, words));
    } catch {
      count.textContent = "Search could not be loaded. Rules A–Z, in the menu, lists every rule.";
      return;
    }
    const cardLink = await linking;
    const query = input.value.trim();
    const wanted = rank(query).filter((card, place) => !place || !isUnticked(card));
    const found = wanted.slice(0, MOST_RESULTS);
    results.replaceChildren(...found.map((card) => element("li", {}, cardLink(card, true))));
    results.scrollTop = 0;
    if (!query) count.textContent = "Type a name, or ask: can I run in the dark?";
    else if (!found.length) count.textContent = `Nothing found for “${query}”. Try another word.`;
    else count.textContent = `${found.length} result${found.length > 1 ? "s" : ""} for “${query}”`;
  }

  function open() {
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.select();
    search();
  }

  Wyrdlight.ownPacks.onChange(() => (ranking = undefined));
  input.addEventListener("input", search);
  close.addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    results.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    // A search field would keep the first Escape to clear itself.
    if (event.key === "Escape") dialog.close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const stops = [input, ...results.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  });
  for (const button of document.querySelectorAll("[data-search]")) {
    button.addEventListener("click", open);
  }
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, select");
    if (event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !typing) {
      event.preventDefault();
      open();
    }
  });
})();
