// @ts-check
// Shows tonight's rules on the quick reference, in the largest type that fits on two sides.
(() => {
  const SIDES = 2;
  const SIZES = [6, 6.25, 6.5, 6.75, 7, 7.5, 8, 8.5, 9, 9.5, 10, 11];
  const { setup, element } = Wyrdlight;

  /** @param {string} selector @param {ParentNode} within */
  const all = (selector, within = document) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  const [sheet] = all(".wl-sheet");
  const [leftOutNote] = all("[data-left-out]");
  const packs = /** @type {HTMLInputElement[]} */ (all("[data-packs] input"));
  const parts = all("section", sheet).map((section) => {
    const title = all("h2", section)[0].textContent ?? "";
    const box = element("input", { type: "checkbox", checked: "" });
    box.addEventListener("change", show);
    all("[data-parts]")[0].append(element("label", { class: "wl-check" }, box, title));
    return { section, title, box, spare: Number(section.dataset.spare) };
  });

  /** Return the largest size at which the sheet fits, if any does. */
  function largestSize() {
    const copy = /** @type {HTMLElement} */ (sheet.cloneNode(true));
    copy.classList.add("wl-measured");
    sheet.after(copy);
    let [fits, tooLarge] = [-1, SIZES.length];
    while (tooLarge - fits > 1) {
      const middle = (fits + tooLarge) >> 1;
      copy.style.setProperty("--size", `${SIZES[middle]}pt`);
      // Columns that do not fit on the first side spill out beside it, a third of a side each.
      if (copy.scrollWidth < (SIDES + 0.2) * copy.clientWidth) fits = middle;
      else tooLarge = middle;
    }
    copy.remove();
    return fits < 0 ? undefined : SIZES[fits];
  }

  function fit() {
    const wanted = parts.filter(({ section }) => !section.hidden).sort((a, b) => a.spare - b.spare);
    /** @type {string[]} */
    let leftOut = [];
    /** @param {HTMLElement} section @param {boolean} hidden */
    const sizeWith = (section, hidden) => {
      section.hidden = hidden;
      leftOut = wanted.filter((part) => part.section.hidden).map((part) => part.title);
      leftOutNote.textContent = leftOut.length ? ` (no room for: ${leftOut.join(", ")})` : "";
      return largestSize();
    };
    leftOutNote.textContent = "";
    let size = largestSize();
    for (const { section } of wanted.slice(1).reverse()) size ??= sizeWith(section, true);
    // A small part may fit in the room that a large one has left.
    for (const { section } of wanted.filter((part) => part.section.hidden).slice(1)) {
      size = sizeWith(section, false) ?? sizeWith(section, true);
    }
    sheet.style.setProperty("--size", `${size ?? SIZES[0]}pt`);
    const room = leftOut.length
      ? ` No room for: ${leftOut.join(", ")}. Untick a pack or another part to make some.`
      : "";
    all("[data-fit]")[0].textContent = size
      ? `Fits on two sides in ${size}-point type.${room}`
      : "Too long for two sides. Untick a pack.";
  }

  function show() {
    const on = ["core", ...setup.packs()];
    for (const box of packs) box.checked = on.includes(box.value);
    for (const line of all("[data-pack]", sheet)) {
      line.hidden = !on.includes(line.dataset.pack ?? "") || line.dataset.standing === "replaced";
    }
    const isHidden = (/** @type {Element} */ line) => line.closest("[hidden]:not(section)");
    for (const { section, box } of parts) {
      section.hidden = !box.checked || all("[data-pack]", section).every(isHidden);
    }
    fit();
  }

  for (const box of packs)
    box.addEventListener("change", () => setup.switchPack(box.value, box.checked));
  all("[data-print]")[0].addEventListener("click", () => print());
  setup.onChange(show);
  show();
})();
