// @ts-check
// Puts what the house rules on this device add into the site's lists and weapon tables.
(() => {
  const { ownPacks, element } = Wyrdlight;
  /** @typedef {OwnPackEntry & {pack: OwnPack}} Added */

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const source = (/** @type {Added} */ { pack }) => element("small", { class: "wl-pack" }, pack.title);

  /** @param {Added} entry */
  function item(entry) {
    const price = entry.figures?.price;
    const badge = price ? element("small", { class: "wl-badge" }, price) : "";
    const words = [element("b", {}, entry.name), " ", source(entry), " ", badge];
    const href = ownPacks.address(entry.id);
    return element("li", {}, element("a", { href }, ...words, element("span", {}, entry.summary)));
  }

  /** @param {Added} weapon @param {string[]} columns */
  function rows(weapon, columns) {
    const { id, name, summary, aliases, figures = {} } = weapon;
    const cells = columns.map((column) => {
      const total = column === "save" && figures.total_save;
      const text = total || (figures[column]?.replace(/ gc$/, "") ?? "–");
      return element("td", {}, element("span", {}, text, total ? element("sup", {}, "t") : ""));
    });
    const link = element("a", { href: ownPacks.address(id) }, name);
    const about = element("td", { colspan: `${columns.length + 1}` }, source(weapon), " ", summary);
    return element(
      "tbody",
      { "data-own": "", "data-aliases": aliases.join(" ") },
      element("tr", {}, element("th", { scope: "rowgroup" }, link), ...cells),
      element("tr", {}, about),
    );
  }

  function show() {
    const added = ownPacks
      .inForce()
      .flatMap((pack) => pack.digest.entries.map((entry) => ({ ...entry, pack })));
    for (const section of all("[data-own-entries]")) {
      const types = section.dataset.ownEntries;
      const listed = added.filter(({ type }) => !types || types.split(" ").includes(type));
      section.lastElementChild?.replaceChildren(...listed.map(item));
      section.hidden = !listed.length;
    }
    for (const each of all("tbody[data-own]")) each.remove();
    for (const table of all("table[data-kind]")) {
      const columns = table.dataset.columns?.split(" ") ?? [];
      const weapons = added.filter(({ type, kind }) => type === "weapon" && kind === table.dataset.kind);
      table.firstElementChild?.after(...weapons.map((weapon) => rows(weapon, columns)));
    }
  }

  Wyrdlight.setup.onChange(show);
  show();
})();
