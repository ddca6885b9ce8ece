// @ts-check
// A sheet that shows a long list from Python, with a search box, and reports the row that is tapped.
(() => {
  const { element } = Wyrdlight;
  const { input, close, form } = Wyrdlight.searchForm({ placeholder: "Search by name" });
  const note = element("p", { "aria-live": "polite" });
  const list = element("div", { class: "wl-choices", tabindex: "-1" });
  const dialog = element("dialog", { class: "wl-search" }, form, note, list);
  const href = `${Wyrdlight.root}assets/css/chooser.css`;
  document.head.append(element("link", { rel: "stylesheet", href }));
  document.body.append(dialog);

  /** Each opening has its own, so that a late list is not shown in the next. */
  let finish = (/** @type {string | null} */ _) => {};

  /** @param {string} selector @param {ParentNode} [within] */
  const all = (selector, within = list) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const shown = () => all("[data-choice]").filter((row) => !row.closest("[hidden]"));

  /** Where the row that leads the list belongs. */
  const place = document.createComment("");

  /** The row whose name is just what was typed comes before those that only hold it. */
  function leadWithTheName() {
    const [typed, rows] = [plain(input.value.trim()), shown()];
    const row = rows.find((each) => plain(each.firstChild?.textContent ?? "").trim() === typed);
    const group = /** @type {HTMLElement | null} */ (row?.closest("[data-group]"));
    if (!row || !group || row === rows[0]) return;
    row.replaceWith(place);
    list.prepend(row);
    group.hidden = all("[data-choice]", group).every((each) => each.hidden);
  }

  /** A row matches by its `data-words` and its group's title. Some show only to a search. */
  function filter() {
    if (list.contains(place) && list.firstChild) place.replaceWith(list.firstChild);
    const words = plain(input.value).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
    for (const group of all("[data-group]")) {
      const rows = all("[data-choice]", group);
      for (const row of rows) {
        const text = plain(`${row.dataset.words} ${group.dataset.group}`);
        row.hidden = !words.every((word) => text.includes(word));
      }
      const isApt = group.dataset.shown !== (words.length ? "at-first" : "to-a-search");
      group.hidden = !isApt || (words.length > 0 && rows.every((row) => row.hidden));
      if (group instanceof HTMLDetailsElement) {
        group.open = words.length > 0 || group.hasAttribute("data-open");
      }
    }
    leadWithTheName();
    const about = list.querySelector("[data-about]")?.getAttribute("data-about") ?? "";
    note.textContent = shown().length ? "" : `Nothing found. ${about}`;
    list.scrollTop = 0;
  }

  /** @param {string | null} choice */
  function end(choice) {
    finish(choice);
    dialog.close();
  }

  input.addEventListener("input", () => list.firstChild && filter());
  close.addEventListener("click", () => end(null));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) shown()[0]?.click();
  });
  dialog.addEventListener("close", () => dialog.open || finish(null));
  dialog.addEventListener("click", ({ target }) => {
    const row = /** @type {Element} */ (target).closest("[data-choice]");
    if (row || target === dialog) end(row?.getAttribute("data-choice") ?? null);
  });
  dialog.addEventListener("keydown", (event) => {
    // A search field would keep the first Escape to clear itself.
    if (event.key === "Escape") end(null);
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const stops = [input, ...all("summary, [data-choice]").filter((each) => each.offsetParent)];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  });

  Wyrdlight.choose = (title, rows) =>
    new Promise((resolve) => {
      finish(null);
      finish = resolve;
      dialog.setAttribute("aria-label", title);
      input.setAttribute("aria-label", `Search: ${title}`);
      [input.value, note.textContent] = ["", "Loading…"];
      list.replaceChildren();
      // A phone's keyboard would cover the list, where the wanted row mostly is.
      list.autofocus = matchMedia("(pointer: coarse)").matches;
      if (!dialog.open) dialog.showModal();
      rows.then(
        (html) => {
          if (finish !== resolve) return;
          list.innerHTML = html;
          filter();
        },
        (error) => {
          if (finish === resolve) note.textContent = `The list is not there. ${error.message}`;
        },
      );
    });
})();
