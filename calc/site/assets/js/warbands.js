// @ts-check
// The page of my warbands: sends each change to the store, and shows what Python draws.
(() => {
  const { myWarbands, element } = Wyrdlight;
  const root = /** @type {HTMLElement} */ (document.getElementById("warbands"));
  const status = /** @type {HTMLElement} */ (root.querySelector('[role="status"]'));
  const DOUBLE_TAP_MS = 450;
  const DOUBLE_TAP_PX = 20;
  /** The address of the screen that is shown. @type {string | null} */
  let shown = null;
  /** The changes that are under way. Of those that lead to another screen, there is one. */
  const changing = new Set();
  let drawings = 0;
  /** @type {MouseEvent | null} */
  let lastTap = null;
  /** @type {HTMLElement | null} */
  let notice = null;

  /** The file or the pasted link that is shown before it is kept. @type {object | undefined} */
  let opened;

  const here = () => (location.hash === "#wl-content" ? (shown ?? "") : location.hash);

  /** @param {string} address */
  function asked(address) {
    const place = Object.fromEntries(new URLSearchParams((address || location.search).slice(1)));
    const log = place.view === "history" ? myWarbands.log(place.warband) : undefined;
    // The code that knows what is owed is fetched only for a warband that owes something.
    const warband = myWarbands.kept()?.warbands.find((each) => `${each?.id}` === place.warband);
    const kind = place.view === "sheet" ? "sheet" : warband?.after?.length ? "owing" : "page";
    const arrived = place.sent ? { text: address } : place.view === "received" ? opened : undefined;
    const tonight = { rules: Wyrdlight.setup.packs(), rulings: Wyrdlight.setup.get().rulings };
    const now = Math.floor(Date.now() / 1000);
    return { op: `warbands-${kind}`, place, log, arrived, now, ...tonight };
  }

  /** @param {string[]} lines @param {boolean} [isProblem] */
  function say(lines, isProblem = false) {
    status.replaceChildren(...lines.map((line) => element("p", {}, line)));
    status.className = lines.length ? `wl-notice${isProblem ? " wl-error" : ""}` : "";
    if (lines.length) status.scrollIntoView({ block: "nearest" });
  }

  /** What is wrong with a box is said beside it. @param {any} error @param {Element} [control] */
  function fail(error, control) {
    const text = String(error?.message ?? error);
    const boxes = control?.closest(".wb-fields");
    const box = boxes?.querySelector(`[name="${CSS.escape(error?.input ?? "")}"]`);
    if (!boxes || !box) return say([`${text} Nothing was changed.`], true);
    root.querySelector("#wb-problem")?.remove();
    box.setAttribute("aria-invalid", "true");
    box.setAttribute("aria-describedby", "wb-problem");
    boxes.append(element("p", { id: "wb-problem", class: "wl-problem", role: "alert" }, text));
  }

  /** @param {{html: string, address: string}} reply */
  function show({ html, address }) {
    const isAnother = shown !== null && shown !== address;
    shown = address;
    // Nothing that was open or typed on one screen may carry over to the next.
    if (isAnother) root.querySelector("[data-slot]")?.replaceChildren();
    Wyrdlight.fillSlots(root, { screen: html });
    sending.fill();
    if (!isAnother) return;
    say([]);
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (root.querySelector(".wb-bar h2"))?.focus();
  }

  async function draw() {
    const request = asked(here());
    const turn = ++drawings;
    const { warband, view } = request.place;
    if (view === "send") await sending.stamp(Number(warband)).catch(fail);
    const reply = await myWarbands.ask(request, Number(warband), view === "dead").catch(fail);
    if (reply && turn === drawings) show(reply);
    if (warband) myWarbands.prepareUndo(Number(warband));
  }

  /** @param {WarbandsChange | null} done */
  function report(done) {
    notice?.remove();
    if (!done?.said) return;
    const run = () => {
      notice?.remove();
      say([]);
      done.undo();
    };
    const text = [done.said, ...(done.reply.warnings ?? []).slice(0, 1)].join(" ");
    notice = Wyrdlight.notify("warbands", text, [{ label: "Undo", run }]);
  }

  /** @param {WarbandsAction} action @param {string} [then] @param {unknown} [roster] */
  async function change(action, then, roster) {
    const key = then ? "leaving" : JSON.stringify(action);
    if (changing.has(key)) return;
    if ("luck" in action) action.luck = Math.floor(Math.random() * 1e9);
    const from = here();
    if (action.do === "receive") Object.assign(action, asked(from).arrived);
    changing.add(key);
    root.ariaBusy = "true";
    const request = asked(then ?? from);
    const { op } = request;
    const done = await myWarbands.change({ ...action, op }, roster, request).finally(() => {
      changing.delete(key);
      root.ariaBusy = String(changing.size > 0);
    });
    say([]);
    report(done);
    // The reader may have moved on, as when a tap on a link is what ends an edit.
    if (from !== here()) return draw();
    const { address } = done.reply;
    drawings += 1;
    // Going back must not ask again about a warband that has been kept.
    if (action.do === "receive") history.replaceState(history.state, "", address);
    else if (then) history.pushState(history.state, "", address);
    // The list of them all cannot be drawn from the one warband that was sent.
    if (address.includes("warband=")) show(done.reply);
    else await draw();
  }

  /** @param {HTMLElement} control @param {WarbandsAction} [given] */
  async function use(control, given) {
    const { do: action, then, meaning, choose, as = "entry" } = control.dataset;
    try {
      if (meaning) return report(await myWarbands.explain(control));
      if (choose) {
        await Wyrdlight.load("js/chooser.js");
        const request = { ...asked(here()), search: choose };
        const list = myWarbands.ask(request, Number(request.place.warband));
        const choice = await Wyrdlight.choose(control.innerText, list.then(({ html }) => html));
        if (!choice) return;
        if (!action) return location.assign(`${then}&${new URLSearchParams({ [as]: choice })}`);
        given = { [as]: choice };
      }
      if (action) await change({ ...JSON.parse(action), ...given }, then);
    } catch (error) {
      fail(error, control);
    }
  }

  /** The second of a double tap would act again, or on whatever the first has put in its place. */
  function guard(/** @type {MouseEvent} */ tap) {
    const target = /** @type {Element} */ (tap.target);
    if (!tap.detail || !target.closest("#warbands, dialog, .wl-toasts")) return;
    if (!target.closest("a, button")) return;
    const isSecond =
      lastTap &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
    if (!isSecond) return void (lastTap = tap);
    tap.preventDefault();
    tap.stopPropagation();
  }

  const sending = Wyrdlight.warbandSending(root, { request: () => asked(here()), say, fail });
  addEventListener("click", guard, true);
  root.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("button, a");
    if (control instanceof HTMLButtonElement) use(control);
    // A question stands at the address that it was asked from.
    else if (control?.getAttribute("href") === location.hash) draw();
  });
  root.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    use(input, { value: input.value });
  });
  root.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    use(form, Object.fromEntries(new FormData(form)));
  });
  Wyrdlight.rosterImport(root, {
    rules: () => Wyrdlight.setup.packs(),
    reading: () => say(["Reading the roster…"]),
    async read(roster, replaces, { text, base64 }) {
      if (roster.source.startsWith("Wyrdlight")) {
        opened = { text, base64 };
        return location.assign("#view=received");
      }
      await change({ do: "keep", replaces }, "#warband=new", roster);
      say(roster.warnings);
    },
    failed: fail,
  });

  if (myWarbands.kept()?.warbands.length || location.hash) {
    Wyrdlight.fillSlots(root, { screen: '<p class="wl-muted">Opening your warbands…</p>' });
  }
  addEventListener("hashchange", () => {
    notice?.remove();
    draw();
  });
  const tracked = /** @type {any} */ (myWarbands.tracked().battle);
  if (tracked && !tracked.bequeathed) {
    const run = () => location.assign(`${Wyrdlight.root}battle.html`);
    const text = "The tracker still holds warbands of its own. Open it once, and they come here.";
    Wyrdlight.notify("tracked", text, [{ label: "Open the tracker", run }]);
  }
  myWarbands.onChange(() => changing.size || draw());
  Wyrdlight.setup.onChange(draw);
  draw();
})();
