// @ts-check
// Sorts and filters the weapon tables. Each weapon is one row group.
(() => {
  const tables = [...document.querySelectorAll("table")].filter(
    (each) => "sortable" in each.dataset,
  );

  /** @param {HTMLTableElement} table @param {HTMLTableCellElement} heading */
  function sort(table, heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of table.querySelectorAll("[aria-sort]")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    /** @param {HTMLTableCellElement} a @param {HTMLTableCellElement} b */
    const compare = (a, b) => {
      if (!heading.cellIndex)
        return direction * (a.textContent ?? "").localeCompare(b.textContent ?? "");
      const [first, second] = [a, b].map((cell) =>
        cell.querySelector(":scope > :not([hidden])")?.getAttribute("data-order"),
      );
      // A weapon without the figure goes last either way.
      if (!first || !second) return Number(!first) - Number(!second);
      return direction * (Number(first) - Number(second));
    };
    const cell = (/** @type {HTMLTableSectionElement} */ body) =>
      body.rows[0].cells[heading.cellIndex];
    table.append(...[...table.tBodies].sort((a, b) => compare(cell(a), cell(b))));
  }

  for (const table of tables) {
    for (const heading of table.rows[0].cells) {
      const button = Wyrdlight.element("button", { type: "button" }, ...heading.childNodes);
      button.addEventListener("click", () => sort(table, heading));
      heading.append(button);
    }
    table.rows[0].cells[0].setAttribute("aria-sort", "ascending");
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
    // What the rulings have hidden must not match.
    const shown = /** @type {HTMLElement} */ (weapon.cloneNode(true));
    for (const hidden of shown.querySelectorAll("[hidden]")) hidden.remove();
    const text = fold(`${shown.textContent} ${dataset.aliases}`);
    const inPack =
      pack.value === ":tonight" ? !dataset.standing : !pack.value || pack.value === dataset.pack;
    return (
      inPack &&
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
    count.textContent = shown < weapons.length ? `${shown} of ${weapons.length} weapons.` : "";
  }

  filters.addEventListener("input", filter);
  Wyrdlight.setup.onChange(filter);
  if (Wyrdlight.setup.get().rules) {
    pack.value = ":tonight";
    filter();
  }
})();
