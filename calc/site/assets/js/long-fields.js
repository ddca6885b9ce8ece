// @ts-check
// The fields whose lists come on demand: a warrior, a choice, and chips with one-tap armour.
Wyrdlight.recentPick = (role, picked) => {
  // It only saves a tap, so like a store's picture it has no version and may be lost.
  const { prefix, read, write, parse } = Wyrdlight.storage;
  const key = `${prefix}picked:${role}`;
  if (picked) write(key, JSON.stringify(picked));
  const found = parse(read(key) ?? "");
  return typeof found?.row === "string" && typeof found.name === "string" ? found : null;
};

Wyrdlight.longFields = (form, fields, host) => {
  /** @param {string} selector @param {ParentNode} [within] */
  const all = (selector, within = form) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  const fieldAt = (/** @type {string} */ key) => all(`.wl-field[data-key="${key}"]`)[0];
  /** @param {HTMLElement} field */
  const namesIn = (field) =>
    fields
      .read(field)
      .split(/[,;]/)
      .map((name) => name.trim())
      .filter((name) => name && name !== "none");
  /** The fields in which a one-tap item may stand. It is put in the first. @param {HTMLElement} button */
  const holdersOf = (button) => (button.dataset.holders ?? "").split(" ").map(fieldAt);
  /** @param {HTMLElement} field @param {string} name */
  const holds = (field, name) =>
    field.dataset.kind === "flag" ? fields.read(field) === "1" : namesIn(field).includes(name);

  /** @param {HTMLElement} field @param {string[]} names */
  function set(field, names) {
    fields.write(field, names.join(","));
    fields.edited(field);
  }

  /** A suit of armour takes the place of another, and of a bare save. @param {HTMLElement} field @param {string} name */
  function add(field, name) {
    if (field.dataset.kind !== "list") return set(field, name === "none" ? [] : [name]);
    const { suits = "", save = "" } = all(".wl-chosen", field)[0].dataset;
    const instead = suits.split(",").includes(name) ? suits.split(",") : [];
    set(field, [...namesIn(field).filter((each) => !instead.includes(each)), name]);
    if (instead.length && fields.read(fieldAt(save))) set(fieldAt(save), []);
  }

  /** @param {HTMLElement} button @param {string} name */
  function wear(button, name) {
    const holding = holdersOf(button).filter((field) => holds(field, name));
    for (const field of holding) {
      const others = namesIn(field).filter((each) => each !== name);
      set(field, field.dataset.kind === "list" ? others : []);
    }
    if (!holding.length) add(holdersOf(button)[0], name);
  }

  async function picker() {
    await Promise.all(["js/chooser.js", "js/picker.js"].map(Wyrdlight.load));
    return Wyrdlight.picker;
  }

  /** @param {HTMLElement} button */
  async function use(button) {
    const field = /** @type {HTMLElement} */ (button.closest(".wl-field"));
    const { key = "", label = "" } = field?.dataset ?? {};
    const { side, role = "" } = button.parentElement?.dataset ?? {};
    const { wear: worn, remove } = button.dataset;
    if (worn) wear(button, worn);
    else if (remove) {
      const names = namesIn(field);
      if (names.includes(remove)) names.splice(names.indexOf(remove), 1);
      all("[data-choose]", field)[0].focus({ preventScroll: true });
      set(field, names);
    } else if (side !== undefined) {
      const again = button.hasAttribute("data-again");
      if (again) all("[data-pick]", button.parentElement ?? form)[0].focus({ preventScroll: true });
      const filling = await (await picker()).warrior(host.question, side, role, again);
      if (filling) host.fill(filling);
    } else if (button.hasAttribute("data-choose")) {
      const name = await (await picker()).option(host.question, key, label);
      if (name) add(fieldAt(key), name);
    }
  }

  form.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) use(button).catch((error) => Wyrdlight.notify("picker", error.message));
  });

  // Python draws the names. Until it has, none is shown that the field no longer holds.
  return () => {
    for (const holder of all("[data-drawn]")) {
      const field = /** @type {HTMLElement} */ (holder.parentElement);
      const names = namesIn(field);
      const isChoice = field.dataset.kind === "choice";
      field.toggleAttribute("data-stale", isChoice && `${names}` !== holder.dataset.drawn);
      for (const chip of all("[data-remove]", field)) {
        chip.hidden = !names.includes(chip.dataset.remove ?? "");
      }
    }
    for (const button of all("[data-wear]")) {
      const isOn = `${holdersOf(button).some((field) => holds(field, button.dataset.wear ?? ""))}`;
      if (button.getAttribute("aria-pressed") !== isOn) button.setAttribute("aria-pressed", isOn);
    }
    for (const button of all("[data-again]")) {
      const row = /** @type {HTMLElement} */ (button.parentElement);
      const name = all("[data-name]", row).length ? "" : Wyrdlight.recentPick(row.dataset.role ?? "")?.name;
      if (button.textContent === (name ?? "")) continue;
      [button.textContent, button.hidden] = [name ?? "", !name];
      button.setAttribute("aria-label", `${name} again`);
    }
  };
};
