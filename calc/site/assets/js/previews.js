// @ts-check
// Shows a rule's summary beside a link to it, on hover, focus or a first tap.
(() => {
  const PAUSE_MS = 250;
  const GAP = 8;
  const box = Wyrdlight.element("div", { id: "wl-preview", class: "wl-preview" });
  /** @type {HTMLAnchorElement | null} */
  let shown = null;
  let timer = 0;
  let touched = false;

  /** @param {EventTarget | null} target */
  function ruleLink(target) {
    const link = target instanceof Element && target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.closest("[data-direct]")) return null;
    const elsewhere = link.pathname !== location.pathname;
    return elsewhere && link.href.startsWith(`${Wyrdlight.root}rules/`) ? link : null;
  }

  function place() {
    if (!shown?.isConnected) return hide();
    const { left, top, bottom } = shown.getBoundingClientRect();
    const room = document.documentElement.clientWidth - box.offsetWidth - GAP;
    const fitsBelow = bottom + GAP + box.offsetHeight < innerHeight;
    box.style.left = `${Math.max(GAP, Math.min(left, room))}px`;
    box.style.top = `${fitsBelow ? bottom + GAP : top - GAP - box.offsetHeight}px`;
  }

  function hide() {
    clearTimeout(timer);
    shown?.removeAttribute("aria-describedby");
    shown = null;
    box.remove();
  }

  /** Resolves to whether there was anything to show. @param {HTMLAnchorElement} link */
  async function show(link) {
    hide();
    shown = link;
    /** @type {WyrdlightCard[]} */
    const cards = await Wyrdlight.load("data/cards.js").catch(() => []);
    const address = link.href.slice(Wyrdlight.root.length).split(/[?#]/)[0];
    const card = cards.find((each) => each[0] === address);
    const cardLink = await Wyrdlight.tonightsCards();
    if (card && shown === link) {
      const open = cardLink(card, false);
      open.href = link.href;
      open.tabIndex = -1;
      open.append(Wyrdlight.element("em", { "aria-hidden": "true" }, "Open the rule ›"));
      box.replaceChildren(open);
      (link.closest("dialog, main") ?? document.body).append(box);
      link.setAttribute("aria-describedby", box.id);
      place();
    }
    return Boolean(card);
  }

  /** @param {EventTarget | null} target */
  const isInside = (target) => target instanceof Node && box.contains(target);

  addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse") return;
    const link = ruleLink(target);
    clearTimeout(timer);
    if (isInside(target) || link === shown) return;
    timer = setTimeout(() => (link ? show(link) : hide()), PAUSE_MS);
  });
  addEventListener("pointerdown", ({ target, pointerType }) => {
    touched = pointerType !== "mouse";
    if (!isInside(target) && ruleLink(target) !== shown) hide();
  });
  addEventListener("click", async (event) => {
    const link = ruleLink(event.target);
    if (!touched || !link || link === shown) return;
    event.preventDefault();
    if (!(await show(link))) location.assign(link.href);
  });
  addEventListener("focusin", ({ target }) => {
    const link = ruleLink(target);
    if (link?.matches(":focus-visible")) show(link);
    else if (!isInside(target) && link !== shown) hide();
  });
  addEventListener("keydown", ({ key }) => {
    touched = false;
    if (key === "Escape") hide();
  });
  addEventListener("scroll", () => shown && place(), { passive: true, capture: true });
  addEventListener("pagehide", hide);
})();
