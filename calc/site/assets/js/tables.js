// @ts-check
// Sorts and filters the weapon tables. Each weapon is one row group.
(() => {
  const tables = [...document.querySelectorAll("table")].filter(
    (each) => "sortable" in each.dataset,
  );

  /**
   * The reader's choices, kept in the page's history entry so that Back finds them.
   * @type {{words?: string, pack?: string, sorts: Record<number, [number, number]>}}
   */
  const view = history.state?.weapons ?? { sorts: {} };
  function remember() {
    Wyrdlight.here.showSoon(() => ({ query: location.search.slice(1), state: { weapons: view } }));
  }

  /** A device's own weapon sorts as another that shows the same, or else by its number. */
  function orderOf(/** @type {HTMLTableCellElement} */ cell) {
    const figure = cell.querySelector(":scope > :not([hidden])");
    if (!cell.closest("[data-own]")) return figure?.getAttribute("data-order");
    const text = figure?.textContent ?? "";
    const others = cell.closest("table")?.querySelectorAll("[data-order]") ?? [];
    const twin = [...others].find((each) => each.textContent === text);
    return twin?.getAttribute("data-order") ?? /-?\d+/.exec(text.replace("−", "-"))?.[0];
  }

  /** @param {HTMLTableElement} table @param {number} column @param {number} direction */
  function sort(table, column, direction) {
    const heading = table.rows[0].cells[column];
    for (const other of table.querySelectorAll("[aria-sort]")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    /** @param {HTMLTableCellElement} a @param {HTMLTableCellElement} b */
    const compare = (a, b) => {
      if (!heading.cellIndex)
        return direction * (a.textContent ?? "").localeCompare(b.textContent ?? "");
      const [first, second] = [a, b].map(orderOf);
      // A weapon without the figure goes last either way.
      if (!first || !second) return Number(!first) - Number(!second);
      return direction * (Number(first) - Number(second));
    };
    const cell = (/** @type {HTMLTableSectionElement} */ body) =>
      body.rows[0].cells[heading.cellIndex];
    table.append(...[...table.tBodies].sort((a, b) => compare(cell(a), cell(b))));
  }

  for (const [place, table] of tables.entries()) {
    for (const heading of table.rows[0].cells) {
      const button = Wyrdlight.element("button", { type: "button" }, ...heading.childNodes);
      button.addEventListener("click", () => {
        const isAscending = heading.getAttribute("aria-sort") === "ascending";
        view.sorts[place] = [heading.cellIndex, isAscending ? -1 : 1];
        sort(table, ...view.sorts[place]);
        remember();
      });
      heading.append(button);
    }
    table.rows[0].cells[0].setAttribute("aria-sort", "ascending");
    if (view.sorts[place]) sort(table, ...view.sorts[place]);
  }

  const filters = /** @type {HTMLElement} */ (document.querySelector("[data-filters]"));
  const words = /** @type {HTMLInputElement} */ (filters.querySelector("input"));
  const pack = /** @type {HTMLSelectElement} */ (filters.querySelector("select"));
  const count = /** @type {HTMLElement} */ (filters.querySelector("p"));
  const fold = (/** @type {string} */ text) =>
    text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");

  /** @param {HTMLTableSectionElement} weapon */
  function isWanted(weapon) {
    const { dataset } = weapon;
    // Neither what the rulings have hidden nor the pack's name may match.
    const shown = /** @type {HTMLElement} */ (weapon.cloneNode(true));
    for (const hidden of shown.querySelectorAll("[hidden], .wl-pack")) hidden.remove();
    const text = fold(`${shown.textContent} ${dataset.aliases}`);
    const inPack =
      pack.value === ":tonight" ? !dataset.standing : !pack.value || pack.value === dataset.pack;
    return (
      inPack &&
      ("on" in dataset || !("switch" in dataset)) &&
      fold(words.value)
        .split(/[\s-]+/)
        .every((word) => text.includes(word))
    );
  }

  function filter() {
    const weapons = tables.flatMap((table) => [...table.tBodies]);
    for (const weapon of weapons) weapon.hidden = !isWanted(weapon);
    for (const table of tables) {
      table
        .closest("section")
        ?.toggleAttribute("hidden", !table.querySelector("tbody:not([hidden])"));
    }
    const shown = weapons.filter((weapon) => !weapon.hidden).length;
    const isFiltered = (words.value || pack.value) && shown < weapons.length;
    count.textContent = isFiltered ? `${shown} of ${weapons.length} weapons.` : "";
  }

  filters.addEventListener("input", () => {
    Object.assign(view, { words: words.value, pack: pack.value });
    filter();
    remember();
  });
  Wyrdlight.setup.onChange(filter);
  words.value = view.words ?? "";
  pack.value = view.pack ?? (Wyrdlight.setup.get().rules ? ":tonight" : "");
  filter();
})();
