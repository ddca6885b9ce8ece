// @ts-check
// The page that sets tonight's game and hands it on.
(() => {
  const { setup, choices } = Wyrdlight;
  /** @param {string} part @returns {any} */
  const element = (part) => document.getElementById(`tonight-${part}`);
  const root = /** @type {HTMLElement} */ (document.getElementById("tonight"));

  const MOST_NAMED = 3;
  let undo = () => {};

  function link() {
    const query = [setup.query(), `v=${choices.formats.link}`].filter(Boolean).join("&");
    return `${Wyrdlight.address.shared}?${query}`;
  }

  function showCode() {
    const code = qrcode(0, "L");
    try {
      code.addData(link());
      code.make();
      element("code").innerHTML = code.createSvgTag({ cellSize: 1, margin: 4, scalable: true });
    } catch {
      element("code").textContent = "This set-up is too long for a QR code. Share the link.";
    }
  }

  /** @param {string[] | null} rules */
  function describeOrder(rules) {
    if (!rules) return "";
    if (rules.length < 2) return rules.length ? "" : "The base game alone.";
    if (rules.length > MOST_NAMED) return "Where packs differ, the one lower in this list wins.";
    const titles = rules.map((pack) => choices.packs[pack].title);
    return `Where packs differ, the later one wins: ${titles.join(", then ")}.`;
  }

  function show() {
    const { rules, rulings } = setup.get();
    for (const box of root.querySelectorAll("input")) {
      if (box.name === "pack") box.checked = setup.packs().includes(box.value);
    }
    const ticked = element("switches").querySelectorAll(":checked").length;
    element("switches").querySelector("small").textContent = ticked ? `(${ticked} on)` : "";
    for (const group of root.querySelectorAll("[data-rulings-of]")) {
      const pack = group.getAttribute("data-rulings-of") ?? "";
      const switched = Object.keys(rulings).filter((id) => id.startsWith(`${pack}/`)).length;
      const off = rules && pack !== "core" && !rules.includes(pack);
      const notes = [switched && `${switched} switched`, off && "pack off"].filter(Boolean);
      group.querySelector("small")?.replaceChildren(notes.length ? `(${notes.join(", ")})` : "");
    }
    element("order").textContent = describeOrder(rules);
    element("linked").hidden = !setup.fromLink();
    element("local").hidden = Wyrdlight.address.online;
    element("link").value = link();
    showCode();
  }

  /** @param {WyrdlightSetup} next @param {string} said */
  function replace(next, said) {
    const step = setup.replace(next);
    // One Undo takes back every clearing since the reader last chose something.
    if (!document.querySelector('[data-notice="tonight"]')) undo = step;
    const run = () => {
      undo();
      notice.remove();
    };
    const notice = Wyrdlight.notify("tonight", said, [{ label: "Undo", run }]);
  }

  /** Here the list is the whole game: what is not ticked is off. @param {HTMLInputElement} box */
  function tick({ value, checked }) {
    const whole = { ...setup.get(), rules: setup.packs() };
    const next = Wyrdlight.setups.withPack(whole, value, checked);
    // A club's own rules that had the last word keep it.
    const last = whole.rules.at(-1) ?? "";
    const isOwn = (/** @type {string} */ pack) => Boolean(Wyrdlight.ownPacks.get(pack));
    if (checked && isOwn(last) && !isOwn(value) && next.rules) {
      next.rules = [...next.rules.filter((pack) => pack !== last), last];
    }
    setup.replace(next);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    keep: () => setup.set(setup.get()),
    leave: setup.leaveLink,
    base: () => replace({ ...setup.get(), rules: [] }, "Every pack is off."),
    reset: () => replace({ rules: null, rulings: {} }, "Set-up cleared."),
    share: () => Wyrdlight.share(link(), "Tonight's game"),
  };

  root.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.do) actions[target.dataset.do]();
  });
  root.addEventListener("change", ({ target }) => {
    // An Undo from before this change would take it back too.
    document.querySelector('[data-notice="tonight"]')?.remove();
    if (target instanceof HTMLInputElement && target.name === "pack") tick(target);
  });
  element("link").addEventListener("focus", () => element("link").select());
  element("paste").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    const query = element("given").value.trim().split("#")[0].split("?").pop();
    const params = new URLSearchParams(query);
    if (Wyrdlight.setups.isIn(params)) return location.assign(`tonight.html?${params}`);
    element("given").setAttribute("aria-invalid", "true");
    element("refused").textContent = "That link holds no set-up. Paste the whole of it.";
  });
  if (location.hash === "#tonight-switches") element("switches").open = true;
  setup.onChange(show);
  show();
})();
