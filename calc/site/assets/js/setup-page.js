// @ts-check
// Shows tonight's game on any page: the chip, the marks on rules, and the ruling switches.
(() => {
  const { setup, choices } = Wyrdlight;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  /** @param {number} count @param {string} thing */
  const counted = (count, thing) => (count ? `${count} ${thing}${count > 1 ? "s" : ""}` : "");

  function showChip() {
    const { rules, rulings } = setup.get();
    const titles = setup.packs().map((pack) => choices.packs[pack].title);
    const main = setup.packs().filter((pack) => !choices.packs[pack].isSwitch);
    const ticked = titles.length - main.length;
    const switched = Object.keys(rulings).length;
    const named = main.length === 1 ? choices.packs[main[0]].title : counted(main.length, "pack");
    const packs = [named, counted(ticked, "house rule")].filter(Boolean).join("\n+ ");
    const parts = [packs || (rules && "Base game"), counted(switched, "ruling")];
    const text = parts.filter(Boolean).join(", ") || "Choose packs";
    const whose = setup.fromLink() ? "From a link" : "Tonight's game";
    const source = setup.isPagesOwn() ? "On this page" : whose;
    for (const label of all("[data-tonight]")) {
      const caption = document.createElement("small");
      caption.textContent = `${source} `;
      label.replaceChildren(caption, text);
      label.toggleAttribute("data-long", Boolean(main.length && ticked));
      label.closest("a")?.setAttribute("title", titles.join(", "));
    }
  }

  function markRules() {
    const { rules, off = [] } = setup.get();
    const on = setup.packs();
    const isOn = (/** @type {string} */ pack) => pack === "core" || on.includes(pack);
    const isOff = (/** @type {string} */ pack) => (rules ? !isOn(pack) : off.includes(pack));
    for (const marked of all("[data-pack]")) {
      // A topic names every pack that has a rule in it.
      const { dataset } = marked;
      const packs = dataset.pack?.split(" ") ?? [];
      marked.toggleAttribute("data-on", packs.some(isOn));
      if (packs.every(isOff)) dataset.standing = "off";
      else if (dataset.replacedBy?.split(" ").some(isOn)) dataset.standing = "replaced";
      else delete dataset.standing;
    }
  }

  function showRulings() {
    for (const group of all("fieldset[data-ruling]")) {
      const option = setup.option(group.dataset.ruling ?? "");
      for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === option;
    }
  }

  /** Name the packs that some pages start with, and that nobody has switched. */
  function showUndecided() {
    const { rules, on = [], off = [] } = setup.get();
    const usual = Object.entries(choices.packs)
      .filter(([id, pack]) => !rules && pack.usualIn.length && ![...on, ...off].includes(id))
      .map(([, pack]) => `${pack.title} (${pack.usualIn.join(", ")})`);
    for (const note of all("[data-undecided]")) {
      note.hidden = !usual.length;
      note.textContent = `${note.dataset.undecided} ${usual.join("; ")}.`;
    }
  }

  function show() {
    showUndecided();
    showChip();
    markRules();
    showRulings();
  }

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const ruling = target.closest("fieldset")?.dataset.ruling;
    if (ruling) setup.switchRuling(ruling, target.value);
  });
  document.addEventListener("click", ({ target }) => {
    const pack = target instanceof HTMLElement && target.dataset.turnOn;
    if (pack) setup.switchPack(pack, true);
  });
  setup.onChange(show);
  show();
})();
