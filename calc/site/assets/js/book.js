// @ts-check
// Keeps a page that is written for one game in step with tonight's. The build wrote the site's own.
(() => {
  const { setup, ownPacks } = Wyrdlight;
  const root = /** @type {HTMLElement} */ (document.querySelector("[data-view]"));
  const status = /** @type {HTMLElement} */ (document.querySelector("[data-view-status]"));
  const button = /** @type {HTMLButtonElement} */ (document.querySelector("[data-view-print]"));
  const view = root.dataset.view;
  const built = { game: JSON.stringify([Wyrdlight.choices.defaultRules ?? [], {}, []]), html: root.innerHTML };
  let shown = built.game;

  const game = () => {
    const own = ownPacks.list().map(({ source }) => source);
    return JSON.stringify([setup.packs(), setup.get().rulings, own]);
  };

  async function written() {
    const texts = view === "book" || view === "sheet" ? Wyrdlight.load("data/texts.js") : undefined;
    if (!("python" in Wyrdlight)) await /** @type {WyrdlightGlobal} */ (Wyrdlight).load("js/python.js");
    const builtIn = root.dataset.builtIn?.split(" ");
    const asked = { view, root: root.dataset.root, built_in: builtIn, texts: await texts };
    const tonight = { rules: setup.packs(), rulings: setup.get().rulings };
    const { result, error } = await Wyrdlight.python.call({ op: "book", ...asked, ...tonight });
    if (error) throw new Error(error.message);
    return result;
  }

  /** Another game's rules are never left on the screen, or on paper. @param {string} words */
  function say(words) {
    status.textContent = words;
    status.hidden = !words;
    root.hidden = button.disabled = Boolean(words);
    root.dispatchEvent(new Event("wl-view"));
  }

  async function show() {
    const wanted = game();
    if (wanted === shown) return say("");
    say("Putting tonight's rules together…");
    try {
      const html = wanted === built.game ? built.html : await written();
      if (wanted !== game() || wanted === shown) return;
      [root.innerHTML, shown] = [html, wanted];
      say("");
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    } catch (error) {
      if (wanted === game()) say(/** @type {Error} */ (error).message);
    }
  }

  button.addEventListener("click", () => print());
  setup.onChange(show);
  show();
})();
