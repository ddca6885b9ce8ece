// @ts-check
// Draws what Python sends, and moves between the panels and the sheets that open over them.
Wyrdlight.battleScreen = (root, moved) => {
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (root.querySelector(id));
  const [panels, sheet, status] = ["#bt-panels", "#bt-sheet", "#bt-status"].map(part);
  const isPanel = (/** @type {string} */ name) => /^(turn|side-\d)$/.test(name);
  const place = () => /^#bt-([a-z]+(?:-\d+)*)$/.exec(location.hash)?.[1] ?? "turn";
  /** @type {Map<string, number>} */
  const scrolled = new Map();
  let shown = place();
  let headingWanted = false;
  const DOUBLE_TAP_MS = 500;
  const FINGER = 16;
  const shield = Object.assign(document.createElement("div"), { id: "bt-shield" });
  /** @type {HTMLElement | null} */
  let shielded = null;
  let lifting = 0;
  // With a listener, a phone does not hand the tap to the nearest button instead.
  shield.addEventListener("click", (event) => event.stopPropagation());
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  /**
   * A second tap is aimed at the screen that the first one saw, whatever has been drawn since.
   * So for a moment, the place of the first takes no other.
   * @type {BattleScreen["isRepeat"]}
   */
  function isRepeat({ isTrusted, detail, clientX, clientY }, button) {
    if (!isTrusted) return false;
    if (shield.isConnected && !detail && button === shielded) return true;
    const box = button.getBoundingClientRect();
    const [x, y] = detail ? [clientX, clientY] : [box.left + FINGER, box.top + FINGER];
    const [left, top] = [Math.min(box.left, x - FINGER), Math.min(box.top, y - FINGER)];
    const width = Math.max(box.right, x + FINGER) - left;
    const height = Math.max(box.bottom, y + FINGER) - top;
    shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    shielded = button;
    document.body.append(shield);
    clearTimeout(lifting);
    lifting = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
    return false;
  }

  /** Change only what differs, so that focus, open folds and half-typed text are kept. */
  function morph(/** @type {HTMLElement} */ holder, /** @type {string} */ html) {
    const hadFocus = holder.contains(document.activeElement);
    const region = document.activeElement?.closest("[data-panel]") ?? holder;
    const next = document.createElement("div");
    next.innerHTML = html;
    morphdom(holder, next, {
      childrenOnly: true,
      onBeforeElUpdated(from, to) {
        // Python leaves a panel empty if it is as it was. Most rows are too.
        if (to.hasAttribute("data-drawn") && !to.firstChild) return false;
        if (from.matches(".bt-models > li") && from.isEqualNode(to)) return false;
        if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
        if (!from.matches("input, select, textarea")) return true;
        const beingTyped = from === document.activeElement && !from.matches("select");
        return !beingTyped && (from.hasAttribute("data-do") || !from.isEqualNode(to));
      },
    });
    if (hadFocus && !holder.contains(document.activeElement)) {
      const heading = focusHeading(region);
      if (heading?.matches("h3")) heading.scrollIntoView({ block: "nearest" });
    }
  }

  function focusHeading(/** @type {Element} */ region) {
    const heading = region.querySelector("[aria-current] h3") ?? region.querySelector("h2");
    if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    return heading;
  }

  function markPlace() {
    root.dataset.place = isPanel(shown) ? shown : "sheet";
    for (const tab of panels.querySelectorAll("nav [data-open]")) {
      tab.setAttribute("aria-current", String(tab.getAttribute("data-open") === shown));
    }
  }

  function arrive() {
    if (place() === shown) return;
    scrolled.set(shown, scrollY);
    shown = place();
    markPlace();
    sheet.replaceChildren();
    headingWanted = !isPanel(shown);
    if (!headingWanted) focusHeading(part(`[data-panel="${shown}"]`) ?? panels);
    scrollTo(0, headingWanted ? 0 : (scrolled.get(shown) ?? 0));
    moved();
  }

  function open(/** @type {string} */ name) {
    // The phone's Back closes a sheet, but does not retrace every switch of panel.
    const move = isPanel(shown) && !isPanel(name) ? "pushState" : "replaceState";
    history[move](null, "", `#bt-${name}`);
    arrive();
  }

  /** The arrow keys move along a row of choices, which is one stop for the Tab key. */
  function moveAlongRow(/** @type {KeyboardEvent} */ event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const row = /** @type {Element} */ (event.target).closest('[role="toolbar"]');
    if (!step || !row) return;
    const buttons = [...row.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    buttons.at((at + step) % buttons.length)?.focus();
    event.preventDefault();
  }

  addEventListener("hashchange", () => location.hash !== "#wl-content" && arrive());
  root.addEventListener("keydown", moveAlongRow);
  markPlace();

  return {
    place: () => shown,
    open,
    isRepeat,
    drawn: () =>
      [...panels.querySelectorAll("[data-drawn]")].map((p) => `${p.getAttribute("data-drawn")}`),
    picture: () => panels.innerHTML,
    draw(html) {
      const stage = () => panels.querySelector("[data-stage]")?.getAttribute("data-stage");
      const before = stage();
      // The row that was tapped stays under the finger, though a question above it has closed.
      const row = shield.isConnected ? shielded?.closest(".bt-models > li") : null;
      const top = row?.getBoundingClientRect().top;
      morph(panels, html);
      if (row?.isConnected && top) scrollBy(0, row.getBoundingClientRect().top - top);
      markPlace();
      if (isPanel(shown) && !part(`[data-panel="${shown}"]`)) return open("turn");
      if (before && before !== stage() && shown === "turn") {
        scrollTo(0, 0);
        focusHeading(part('[data-panel="turn"]'));
      }
    },
    drawSheet(name, html) {
      if (name !== shown || isPanel(name)) return;
      if (html === null) return open("turn");
      morph(sheet, html);
      if (headingWanted) sheet.querySelector("h2")?.focus({ preventScroll: true });
      headingWanted = false;
    },
    press(action) {
      const selector = `[role="toolbar"] > [data-do="${CSS.escape(JSON.stringify(action))}"]`;
      for (const chosen of root.querySelectorAll(selector)) {
        chosen.closest("[data-drawn]")?.removeAttribute("data-drawn");
        for (const button of chosen.parentElement?.children ?? []) {
          button.setAttribute("aria-pressed", String(button === chosen));
        }
      }
    },
    say(text, isProblem = false) {
      status.textContent = text;
      status.classList.toggle("bt-problem", isProblem);
    },
  };
};
