// @ts-check
// The page of my warbands: sends each change to the store, and draws what Python makes of it.
(() => {
  const { myWarbands, element } = Wyrdlight;
  const root = /** @type {HTMLElement} */ (document.getElementById("warbands"));
  const status = /** @type {HTMLElement} */ (root.querySelector('[role="status"]'));
  const adding = /** @type {HTMLDetailsElement} */ (root.querySelector("#wb-add"));

  /** @param {string[]} lines @param {boolean} [isProblem] */
  function say(lines, isProblem = false) {
    status.replaceChildren(...lines.map((line) => element("p", {}, line)));
    status.className = lines.length ? `wl-notice${isProblem ? " wl-error" : ""}` : "";
    if (lines.length) status.scrollIntoView({ block: "nearest" });
  }

  /** @param {unknown} error */
  function fail(error) {
    say([`${error instanceof Error ? error.message : error} Nothing was changed.`], true);
  }

  async function draw() {
    const rules = Wyrdlight.setup.packs();
    const { listing } = await myWarbands.ask({ op: "warbands", draw: true, rules });
    Wyrdlight.fillSlots(root, { listing });
    if (!listing) adding.open = true;
  }

  /** @param {WarbandsChange | null} done */
  function report(done) {
    if (!done) return;
    const run = () => {
      notice.remove();
      say([]);
      done.undo();
    };
    const notice = Wyrdlight.notify("warbands", done.said, [{ label: "Undo", run }]);
    say([]);
  }

  /** @param {HTMLElement} control @param {WarbandsAction} [given] */
  function use(control, given) {
    const { do: action, meaning } = control.dataset;
    if (meaning) myWarbands.explain(control).then(report, fail);
    else if (action) myWarbands.change({ ...JSON.parse(action), ...given }).then(report, fail);
  }

  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) use(button);
  });
  root.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    use(input, { value: input.value });
  });
  Wyrdlight.rosterImport(root, {
    rules: () => Wyrdlight.setup.packs(),
    reading: () => say(["Reading the roster…"]),
    async read(roster, replaces) {
      report(await myWarbands.change({ do: "keep", replaces }, roster));
      adding.open = false;
      say(roster.warnings);
    },
    failed: fail,
  });

  if (/** @type {any} */ (myWarbands.kept())?.warbands.length) {
    adding.open = false;
    Wyrdlight.fillSlots(root, { listing: '<p class="wl-muted">Opening your warbands…</p>' });
  }
  myWarbands.onChange(() => draw().catch(fail));
  Wyrdlight.setup.onChange(() => draw().catch(fail));
  draw().catch(fail);
})();
