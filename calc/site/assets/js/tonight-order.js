// @ts-check
// The order of tonight's packs, with buttons that move one up or down.
(() => {
  const { setup, setups, choices, element } = Wyrdlight;
  const part = /** @type {HTMLElement} */ (document.getElementById("tonight-ordering"));
  const list = /** @type {HTMLElement} */ (part.querySelector("ol"));

  /** Nothing, if the pack is at that end or would pass one that it builds on. */
  function moved(/** @type {number} */ place, /** @type {number} */ by) {
    const rules = [...setup.packs()];
    if (!rules[place + by]) return null;
    [rules[place], rules[place + by]] = [rules[place + by], rules[place]];
    const next = setups.tidy({ ...setup.get(), rules });
    return `${next.rules}` === `${rules}` ? next : null;
  }

  /** @param {string} pack @param {number} place @param {number} by */
  function button(pack, place, by) {
    const label = `Move ${choices.packs[pack].title} ${by < 0 ? "earlier" : "later"}`;
    const attributes = { type: "button", class: "wl-button", "aria-label": label };
    const made = element("button", attributes, by < 0 ? "↑" : "↓");
    const next = moved(place, by);
    made.disabled = !next;
    made.addEventListener("click", () => {
      if (next) setup.replace(next);
      const both = [...list.children[place + by].querySelectorAll("button")];
      (by < 0 ? both : both.reverse()).find((each) => !each.disabled)?.focus();
    });
    return made;
  }

  function show() {
    const packs = setup.packs();
    part.hidden = packs.length < 2;
    const rows = packs.map((pack, place) => {
      const title = element("span", {}, choices.packs[pack].title);
      return element("li", {}, title, button(pack, place, -1), button(pack, place, 1));
    });
    list.replaceChildren(...rows);
  }

  setup.onChange(show);
  show();
})();
