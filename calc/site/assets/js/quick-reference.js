// @ts-check
// Shows the parts of the quick reference that are ticked, and sizes its type to fill its last side.
(() => {
  // In points. A PDF rounds sizes down, so the least is a little over 8.
  const [LEAST, MOST, STEP] = [8.05, 11.5, 0.06];
  const PAPERS = ["A4", "Letter"];
  const KEY = "wyrdlight:quick-reference";

  /** @param {string} selector @param {ParentNode} within */
  const all = (selector, within = document) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  const [[root], [note]] = [all("[data-view]"), all("[data-sides]")];
  /** The parts that the reader has switched, by title. @type {Record<string, boolean>} */
  const chosen = { .../** @type {object} */ (Wyrdlight.session.get(KEY)) };
  /** @type {number | undefined} */
  let waiting;

  /** Return the fewest sides that a copy takes, and the largest size that takes no more.
   * @param {HTMLElement} copy */
  function measured(copy) {
    const sidesAt = (/** @type {number} */ size) => {
      copy.style.fontSize = `${size}pt`;
      // Columns that do not fit on the first side spill out beside it, with a gap between sides.
      const gap = parseFloat(getComputedStyle(copy).columnGap);
      return Math.ceil((copy.scrollWidth + gap) / (copy.clientWidth + gap) - 0.2);
    };
    const sides = sidesAt(LEAST);
    let [fits, tooLarge] = [LEAST, MOST];
    while (tooLarge - fits > STEP) {
      const middle = (fits + tooLarge) / 2;
      if (sidesAt(middle) <= sides) fits = middle;
      else tooLarge = middle;
    }
    return { sides, size: fits };
  }

  function fit() {
    if (waiting === undefined) return;
    clearTimeout(waiting);
    waiting = undefined;
    const [sheet] = all(".wl-sheet", root);
    const copy = /** @type {HTMLElement} */ (sheet.cloneNode(true));
    // Paper has no tables that are stacked as on a phone.
    for (const table of all(".wl-stack", copy)) table.classList.remove("wl-stack");
    sheet.after(copy);
    const [a4, letter] = PAPERS.map((paper) => {
      copy.dataset.paper = paper;
      const { sides, size } = measured(copy);
      sheet.style.setProperty(`--on-${paper}`, `${size}pt`);
      return sides;
    });
    copy.remove();
    const other = a4 === letter ? " or Letter" : `, or ${letter} of Letter`;
    note.textContent = `${a4} ${a4 === 1 ? "side" : "sides"} of A4${other}`;
  }

  function show() {
    const boxes = /** @type {HTMLInputElement[]} */ (all("[data-parts] input", root));
    for (const box of boxes) box.checked = chosen[box.value] ?? box.defaultChecked;
    const off = boxes.filter((box) => !box.checked).map((box) => box.value);
    for (const each of all("[data-part]", root)) each.hidden = off.includes(each.dataset.part ?? "");
    const [leftOff] = all("[data-left-off]", root);
    leftOff.hidden = !off.length;
    all("span", leftOff)[0].textContent = off.join(", ");
    note.textContent = "";
    clearTimeout(waiting);
    // Measuring takes a moment on a phone, so the tick is drawn first.
    waiting = root.hidden ? undefined : setTimeout(fit, 150);
  }

  root.addEventListener("change", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    chosen[box.value] = box.checked;
    Wyrdlight.session.set(KEY, chosen);
    show();
  });
  root.addEventListener("wl-view", show);
  addEventListener("beforeprint", fit);
  show();
})();
