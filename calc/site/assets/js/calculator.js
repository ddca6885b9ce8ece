// @ts-check
// Runs the page's calculator: keeps its question in the address, asks Python, and draws the reply.
(() => {
  const { setup, choices } = Wyrdlight;
  // Other rulings' answers are costly, so they wait until a run of taps is over.
  const PAUSE_MS = 450;
  const SLOW_MS = 200;
  const NOT_INPUTS = /^(rules|rules-on|rules-off|ruling|v|calc|utm_.*|fbclid|gclid)$/;

  // Its states are attributes: with Material's styles, a change of class restyles all inside it.
  const calculator = /** @type {HTMLElement} */ (document.querySelector(".wl-calc"));
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (calculator.querySelector(selector));
  const status = part('[role="status"]');
  /** @type {CalculatorStart} */
  const start = JSON.parse(calculator.dataset.start ?? "");
  const built = {
    name: Object.keys(start.presets)[0],
    state: start.state,
    summary: status.textContent ?? "",
  };

  const hasTabs = Object.keys(start.presets).length > 1;

  const asked = setup.params.get("calc") ?? "";
  let name = Object.hasOwn(start.presets, asked) ? asked : built.name;
  const linked = [...setup.params]
    .filter(([key]) => !NOT_INPUTS.test(key))
    .map(([key, value]) => [key.trim().toLowerCase().replaceAll("_", "-"), value]);
  /** What the reader has set, as typed. @type {Record<string, string>} */
  let inputs = { ...(asked === name ? {} : start.presets[name]), ...Object.fromEntries(linked) };
  /** What earlier calculators were given and this one has no place for. */
  let held = setup.marks.get("held") ?? "";
  /** The inputs before the edits that Python has yet to see. @type {typeof inputs | null} */
  let before = null;
  /** A tab or link that was tapped before its answer came. @type {(() => void) | null} */
  let onward = null;
  /** @type {CalculatorReply["tabs"]} */
  let tabs = {};
  let { packs, fingerprint } = start;
  let [touched, answered, running, question] = [false, false, false, 0];
  let [rulingsTimer, slowTimer] = [0, 0];
  let isCurrent = false;

  const form = Wyrdlight.calculatorForm(part("form"), edit, {
    question: () => ({ name, inputs: Object.fromEntries(given()), held, ...chosen() }),
    fill(filling) {
      held = filling.held;
      edit(filling.inputs, filling.cleared);
    },
  });

  /** @param {Record<string, string>} changes @param {string[]} cleared */
  function edit(changes, cleared) {
    before ??= { ...inputs };
    for (const key of cleared) delete inputs[key];
    ask({ ...inputs, ...changes });
  }

  /** A rule's page keeps its pack on, and starts with no other. @returns {WyrdlightSetup} */
  function chosen() {
    const inForce = setup.get();
    if (!start.pack) return inForce;
    const on = setup.packs();
    const needed = [start.pack].filter((pack) => pack !== "core" && !on.includes(pack));
    return { rules: [...on, ...needed], rulings: inForce.rulings };
  }

  /** Whether a link has put the page under other rules than the reader has chosen. */
  function isApart() {
    const { rules, on = [], off = [], rulings } = setup.tonight();
    const here = setup.packs();
    if (!setup.isPagesOwn()) return false;
    if (rules || JSON.stringify(rulings) !== JSON.stringify(setup.get().rulings)) return true;
    return on.some((pack) => !here.includes(pack)) || off.some((pack) => here.includes(pack));
  }

  const given = () => Object.entries(inputs).filter(([, value]) => value.trim());

  /** @param {string} [holding] */
  function address(holding) {
    const pairs = start.pack ? [["calc", name], ...given()] : given();
    const typed = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
    // The packs are always named, so that the link gives anyone the same answer.
    const { rules, on = [], off = [] } = chosen();
    const usual = packs.filter((pack) => !on.includes(pack) && !off.includes(pack));
    const link = setup.linkTo(rules ?? [...usual, ...on], holding);
    const query = [typed, link.query, `v=${choices.formats.link}`].filter(Boolean).join("&");
    return { ...link, query };
  }

  /** A rule's own address stays plain until its calculator is used. */
  function showAddressSoon() {
    if (touched || !start.pack) Wyrdlight.here.showSoon(() => address(held));
  }

  /** @param {CalculatorState} state @param {string} [words] */
  function setState(state, words) {
    calculator.dataset.state = state;
    if (state !== "waiting") {
      clearTimeout(slowTimer);
      slowTimer = 0;
      calculator.removeAttribute("data-slow");
    }
    if (words !== undefined && status.textContent !== words) status.textContent = words;
  }

  function showsBuiltAnswer() {
    const { rules, rulings, on, off } = chosen();
    const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => `${a}` === `${b}`;
    return (
      !answered &&
      name === built.name &&
      same(given().sort(), Object.entries(start.presets[name]).sort()) &&
      same(rules ?? start.packs, start.packs) &&
      !(on || off || held) &&
      Object.keys(rulings).length === 0
    );
  }

  /** @param {CalculatorReply} reply */
  function draw(reply) {
    ({ packs, fingerprint, tabs } = reply);
    [before, isCurrent] = [null, true];
    for (const [each, { address }] of Object.entries(tabs)) {
      calculator.querySelector(`[data-tab="${each}"]`)?.setAttribute("href", address);
    }
    Wyrdlight.fillSlots(calculator, reply.slots);
    if (!answered && !touched && reply.ignored.length) {
      const names = reply.ignored.join(", ").slice(0, 200);
      Wyrdlight.notify("inputs", `The link's ${names} is not an input here, so it was left out.`);
    }
    for (const key of [...reply.ignored, ...reply.dropped]) delete inputs[key];
    Object.assign(inputs, reply.spellings);
    const isNew = reply.slots.form || reply.dropped.length || !answered;
    if (form.setDefaults(reply.defaults) || isNew) form.show(inputs);
    form.mark(reply.problems ?? []);
    lockPack();
    answered = true;
    calculator.toggleAttribute("data-answered", true);
    calculator.toggleAttribute("data-complete", !reply.progress && reply.state !== "working");
    if (reply.state === "working") hideOutdated();
    else setState(reply.state, reply.summary);
    showAddressSoon();
  }

  function lockPack() {
    const box = calculator.querySelector(`[data-switch="${start.pack}"]`);
    box?.setAttribute("disabled", "");
  }

  function unchosen() {
    const { rules, on } = setup.tonight();
    return { unchosen: !rules, on };
  }

  /** @param {unknown} [progress] @returns {Promise<CalculatorReply>} */
  async function call(progress) {
    const { result, error } = await Wyrdlight.python.call({
      op: "calculator",
      name,
      inputs: Object.fromEntries(given()),
      ...chosen(),
      ...(start.pack ? { tabs: hasTabs ? start.presets : {} } : unchosen()),
      apart: isApart(),
      before,
      held,
      root: start.root,
      fingerprint,
      progress,
    });
    if (error) throw new Error(error.message);
    return result;
  }

  /** @param {unknown} error */
  function fail(error) {
    const cause = error instanceof Error ? error.message : String(error);
    part("[data-cause]").textContent = cause;
    part(".wl-stopped").hidden = false;
    if (!showsBuiltAnswer()) setState("failed", "No answer: the calculator is not running.");
  }

  /** @param {number} number @param {unknown} progress @returns {Promise<void>} */
  async function addAlternatives(number, progress) {
    try {
      const reply = await call(progress);
      if (number !== question) return;
      if (reply.progress) return addAlternatives(number, reply.progress);
      Wyrdlight.fillSlots(calculator, reply.slots);
      calculator.toggleAttribute("data-complete", true);
    } catch (error) {
      if (number === question) fail(error);
    }
  }

  /** Ask one question at a time, and draw a reply only if its question is still the latest. */
  async function answer() {
    if (running) return;
    running = true;
    let isUnfinished = false;
    try {
      let number, reply;
      do {
        number = question;
        reply = await call();
      } while (number !== question || (reply.state === "working" && showsBuiltAnswer()));
      part(".wl-stopped").toggleAttribute("hidden", true);
      draw(reply);
      isUnfinished = reply.state === "working";
      const { progress } = reply;
      if (progress) rulingsTimer = setTimeout(addAlternatives, PAUSE_MS, number, progress);
    } catch (error) {
      fail(error);
    } finally {
      running = false;
    }
    const go = onward;
    onward = null;
    go?.();
    if (isUnfinished) answer();
  }

  function refresh() {
    question += 1;
    isCurrent = false;
    clearTimeout(rulingsTimer);
    answer(); // First, so that Python works while the page does.
    form.show(inputs);
    for (const tab of calculator.querySelectorAll("[data-tab]")) {
      tab.setAttribute("aria-current", String(tab.getAttribute("data-tab") === name));
    }
    const stillTrue = showsBuiltAnswer();
    calculator.toggleAttribute("data-complete", stillTrue);
    if (!answered) form.mark(stillTrue ? start.problems : []);
    if (stillTrue) setState(built.state, built.summary);
    else if (!answered) setState("waiting", "Starting the calculator…");
    else {
      setState("waiting");
      slowTimer ||= setTimeout(hideOutdated, SLOW_MS);
    }
    showAddressSoon();
  }

  /** A quick reply replaces the last one with no flicker. A slow one must not leave it on show. */
  function hideOutdated() {
    calculator.toggleAttribute("data-slow", true);
    setState("waiting", "Working it out…");
  }

  /** @param {Record<string, string>} next */
  function ask(next) {
    inputs = next;
    touched = true;
    refresh();
  }

  /** With no Python to carry the question, a tab opens on its own. @param {string} tab */
  function openTab(tab) {
    if (tab === name) return;
    const carried = isCurrent ? tabs[tab] : { inputs: start.presets[tab], held: "" };
    [name, held] = [tab, carried.held];
    ask({ ...carried.inputs });
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    share() {
      const { query, hash } = address();
      Wyrdlight.share(`${Wyrdlight.address.shared}?${query}${hash}`, status.textContent ?? "");
    },
    reset() {
      [before, held] = [null, ""];
      ask({ ...start.presets[name] });
    },
    tonight: setup.leavePage,
    retry: refresh,
    workings() {
      const top =
        part(".wl-workings").getBoundingClientRect().top - part(".wl-verdict").offsetHeight;
      scrollBy({
        top: top - parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop),
      });
    },
  };

  calculator.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest(
      '[data-do], [data-tab], [data-slot="companions"] a',
    );
    if (!(control instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
    const { do: action, tab } = control.dataset;
    // Python writes the links, so until it has answered they carry the question before this one.
    const mustWait = !isCurrent && running && (tab || !showsBuiltAnswer());
    if (action || tab || mustWait) event.preventDefault();
    if (action) return actions[action]();
    if (mustWait) onward = () => (tab ? openTab(tab) : control.click());
    else if (tab) openTab(tab);
  });
  // A loadout's switch sets some inputs, and takes away those that it leaves blank.
  part('[data-slot="loadouts"]').addEventListener("click", ({ target }) => {
    const sets = /** @type {Element} */ (target).closest("[data-set]")?.getAttribute("data-set");
    if (!sets) return;
    before ??= { ...inputs };
    const next = Object.entries({ ...inputs, ...Object.fromEntries(new URLSearchParams(sets)) });
    ask(Object.fromEntries(next.filter(([, value]) => value)));
  });
  calculator.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
    touched = true;
    setup.switchPack(target.dataset.switch, target.checked);
  });
  // A phone's keyboard covers the foot of the screen, where the answer is.
  window.visualViewport?.addEventListener("resize", liftAnswer);
  window.visualViewport?.addEventListener("scroll", liftAnswer);
  function liftAnswer() {
    const { height, offsetTop, scale } = /** @type {VisualViewport} */ (window.visualViewport);
    const covered = scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop);
    calculator.style.setProperty("--wl-keyboard", `${covered}px`);
  }

  calculator.toggleAttribute("data-started", true);
  setup.onChange(refresh);
  lockPack();
  refresh();
})();
