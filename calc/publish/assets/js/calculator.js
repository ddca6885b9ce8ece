// @ts-check
// Runs the page's calculator: keeps its question in the address, asks Python, and draws the reply.
(() => {
  const { setup, choices } = Wyrdlight;
  // What is costly and can wait does so until a run of taps is over: other rulings' answers, and
  // the address, which takes the browser longer to change than Python takes to answer.
  const PAUSE_MS = 450;
  const SLOW_MS = 200;
  const NOT_INPUTS = /^(rules|ruling|v|calc|utm_.*|fbclid|gclid)$/;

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

  const asked = setup.params.get("calc") ?? "";
  let name = Object.hasOwn(start.presets, asked) ? asked : built.name;
  const linked = [...setup.params]
    .filter(([key]) => !NOT_INPUTS.test(key))
    .map(([key, value]) => [key.trim().toLowerCase().replaceAll("_", "-"), value]);
  /** What the reader has set, as typed. @type {Record<string, string>} */
  let inputs = { ...(asked === name ? {} : start.presets[name]), ...Object.fromEntries(linked) };
  let { packs, shape } = start;
  let [touched, answered, running, question] = [false, false, false, 0];
  let [rulingsTimer, addressTimer, slowTimer] = [0, 0, 0];

  const form = Wyrdlight.calculatorForm(part("form"), (changes, cleared) => {
    for (const key of cleared) delete inputs[key];
    ask({ ...inputs, ...changes });
  });

  /** A rule's page keeps that rule's pack on. */
  function chosen() {
    const { rules, rulings } = setup.get();
    if (!start.pack) return { rules, rulings };
    const needed = [start.pack].filter((pack) => pack !== "core" && !rules?.includes(pack));
    return { rules: [...(rules ?? []), ...needed], rulings };
  }

  const given = () => Object.entries(inputs).filter(([, value]) => value.trim());

  function query() {
    const pairs = start.pack ? [["calc", name], ...given()] : given();
    const typed = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
    // The packs are always named, so that the link gives anyone the same answer.
    const { rules, rulings } = chosen();
    const rest = setup.query({ rules: rules ?? packs, rulings });
    return [typed, rest, `v=${choices.linkVersion}`].filter(Boolean).join("&");
  }

  /** A rule's own address stays plain until its calculator is used. */
  function showAddress() {
    if (touched || !start.pack) setup.showInAddress(query());
  }

  function showAddressSoon() {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(showAddress, PAUSE_MS);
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

  function isBuiltQuestion() {
    const { rules, rulings } = chosen();
    const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => `${a}` === `${b}`;
    return (
      name === built.name &&
      same(given().sort(), Object.entries(start.presets[name]).sort()) &&
      same(rules ?? start.packs, start.packs) &&
      Object.keys(rulings).length === 0
    );
  }

  /** @param {Record<string, string>} slots */
  function fill(slots) {
    for (const [slot, html] of Object.entries(slots)) {
      Wyrdlight.morph(part(`[data-slot="${slot}"]`), html);
    }
    carryPacks();
  }

  /** A companion's page knows tonight's game, but not a link's packs or this rule's. */
  function carryPacks() {
    const extra = start.pack || setup.fromLink() ? setup.query(chosen()) : "";
    for (const link of part('[data-slot="companions"]').querySelectorAll("a")) {
      const search = [link.dataset.inputs, extra].filter(Boolean).join("&");
      if (link.search.slice(1) !== search) link.search = search;
    }
  }

  /** @param {CalculatorReply} reply */
  function draw(reply) {
    ({ packs, shape } = reply);
    fill(reply.slots);
    if (!answered && !touched && reply.ignored.length) {
      const names = reply.ignored.join(", ").slice(0, 200);
      Wyrdlight.notify("inputs", `The link's ${names} is not an input here, so it was left out.`);
    }
    for (const ignored of reply.ignored) delete inputs[ignored];
    Object.assign(inputs, reply.spellings);
    if (form.setDefaults(reply.defaults) || reply.slots.form || !answered) form.show(inputs);
    form.mark(reply.problems);
    lockPack();
    answered = true;
    calculator.toggleAttribute("data-answered", true);
    calculator.toggleAttribute("data-complete", !reply.more);
    setState(reply.state, reply.summary);
    showAddressSoon();
  }

  function lockPack() {
    const box = calculator.querySelector(`[data-switch="${start.pack}"]`);
    box?.setAttribute("disabled", "");
  }

  /** @param {unknown} [more] @returns {Promise<CalculatorReply>} */
  async function call(more) {
    const { result, error } = await Wyrdlight.python.call({
      op: "calculator",
      name,
      inputs: Object.fromEntries(given()),
      ...chosen(),
      root: start.root,
      shape,
      more,
    });
    if (error) throw new Error(error.message);
    return result;
  }

  /** @param {unknown} error */
  function fail(error) {
    const cause = error instanceof Error ? error.message : String(error);
    part("[data-cause]").textContent = cause;
    part(".wl-stopped").hidden = false;
    if (answered || !isBuiltQuestion())
      setState("failed", "No answer: the calculator is not running.");
  }

  /** @param {number} number @param {unknown} more @returns {Promise<void>} */
  async function addAlternatives(number, more) {
    try {
      const reply = await call(more);
      if (number !== question) return;
      if (reply.more) return addAlternatives(number, reply.more);
      fill(reply.slots);
      calculator.toggleAttribute("data-complete", true);
    } catch (error) {
      if (number === question) fail(error);
    }
  }

  /** Ask one question at a time, and draw a reply only if its question is still the latest. */
  async function answer() {
    if (running) return;
    running = true;
    try {
      let number, reply;
      do {
        number = question;
        reply = await call();
      } while (number !== question);
      part(".wl-stopped").toggleAttribute("hidden", true);
      draw(reply);
      if (reply.more) rulingsTimer = setTimeout(addAlternatives, PAUSE_MS, number, reply.more);
    } catch (error) {
      fail(error);
    } finally {
      running = false;
    }
  }

  function refresh() {
    question += 1;
    clearTimeout(rulingsTimer);
    answer(); // First, so that Python works while the page does.
    form.show(inputs);
    for (const tab of calculator.querySelectorAll("[data-tab]")) {
      tab.setAttribute("aria-current", String(tab.getAttribute("data-tab") === name));
    }
    const stillTrue = !answered && isBuiltQuestion();
    calculator.toggleAttribute("data-complete", stillTrue);
    if (!answered) form.mark(stillTrue ? start.problems : []);
    carryPacks();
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

  /** @type {Record<string, () => void>} */
  const actions = {
    share: () =>
      Wyrdlight.share(`${Wyrdlight.address.shared}?${query()}`, status.textContent ?? ""),
    reset: () => ask({ ...start.presets[name] }),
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
    const control = /** @type {Element} */ (event.target).closest("[data-do], [data-tab]");
    if (!(control instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (control.dataset.tab) name = control.dataset.tab;
    actions[control.dataset.do ?? "reset"]();
  });
  // The Back button must return to the inputs as they were left.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]")) showAddress();
  });
  calculator.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
    touched = true;
    setup.switchPack(target.dataset.switch, target.checked, setup.get().rules ?? packs);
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
