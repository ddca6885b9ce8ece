// Runs before a page's own scripts, and times what the reader would see.
(() => {
  const calculator = () => document.querySelector(".wl-calc");
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const watch = (type, each) =>
    new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type });

  /** Tell the benchmark of a moment, the first time that it comes. */
  window.reached = (moment, time = performance.now()) => {
    if (!(moment in window)) console.debug(`${moment} ${(window[moment] = time)}`);
  };

  watch("paint", (entry) => {
    if (entry.name === "first-contentful-paint") reached("firstPaint", entry.startTime);
  });
  watch("element", (entry) => reached("answerPaint", entry.startTime));

  let drawn = () => {};
  const parsing = new MutationObserver(() => {
    // In plain Material, the page's heading stands for the answer.
    document.querySelector(".md-content h1")?.setAttribute("elementtiming", "answer");
    if (!document.querySelector('.wl-calc [role="status"]')) return;
    parsing.disconnect();
    // The summary is there only to be read aloud, so it is never painted.
    for (const words of calculator().querySelectorAll('[data-slot="headline"] *')) {
      words.setAttribute("elementtiming", "answer");
    }
    new MutationObserver(() => {
      if (!["live", "asking", "invalid"].includes(calculator().dataset.state)) return;
      calculator().getBoundingClientRect(); // Styles and layout count as drawing.
      reached("answered");
      drawn(performance.now());
    }).observe(calculator(), { attributeFilter: ["data-state"] });
  });
  parsing.observe(document, { childList: true, subtree: true });

  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

  /** Change one of the inputs in view, to a value that a player might give it. */
  function edit() {
    const direct = '.wl-field :is([name]:not([type="hidden"]), [data-wear])';
    const controls = [...calculator().querySelectorAll(direct)].filter(
      (control) => !control.closest("details:not([open]), [hidden]"),
    );
    const control = controls[below(controls.length)];
    if (control.dataset.wear) return control.click();
    if (control.type === "checkbox") control.checked = !control.checked;
    else if (control.options) control.selectedIndex = below(control.options.length);
    else {
      const usual = Number(control.closest(".wl-field").dataset.default);
      const least = Number(control.dataset.min);
      control.value = Math.min(Math.max(usual - 1 + below(4), least), Number(control.dataset.max));
    }
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Return how long each of some edits took to be drawn, and how long it waited for Python. */
  window.timeEdits = async (count, { pauses }) => {
    const times = [];
    const { call } = Wyrdlight.python;
    let waiting;
    Wyrdlight.python.call = async (request) => {
      const asked = performance.now();
      const reply = await call(request);
      waiting = performance.now() - asked;
      return reply;
    };
    while (times.length < count) {
      // From a quick second tap to a pause long enough to meet the work that a page does in one.
      if (pauses) await pause(50 + below(600));
      const answered = new Promise((resolve) => (drawn = resolve));
      const began = performance.now();
      edit();
      const whole = (await answered) - began;
      if (calculator().dataset.state === "live") times.push({ whole, waiting });
      else calculator().querySelector('[data-do="reset"]').click();
      while (calculator().dataset.state !== "live") await pause(1);
    }
    Wyrdlight.python.call = call;
    return times;
  };

  /** Keep two rosters and choose them. Return how long the open grid took, and the advice. */
  window.timeMatchup = async (rosters) => {
    const root = document.getElementById("matchup");
    const until = async (selector) => {
      while (!root.querySelector(selector)) await pause(4);
      root.getBoundingClientRect();
      return performance.now();
    };
    await until("optgroup");
    let began;
    for (const [place, text] of rosters.entries()) {
      const { result } = await Wyrdlight.python.call({ op: "roster", text, rules: [] });
      const { id } = await Wyrdlight.myWarbands.change({ do: "keep" }, result);
      const select = root.querySelectorAll("select")[place];
      await until(`select [value="${id}"]`);
      select.value = id;
      began = performance.now();
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const grid = await until('[data-slot="charge"] tbody tr:last-child td:last-child a');
    return [grid - began, (await until("[data-verb]")) - began];
  };

  /** Return how long Python takes over a request that is nearly all calculation. */
  window.timeWorker = async () => {
    const began = performance.now();
    for (let ws = 1; ws <= 10; ws++) {
      const inputs = { ws: String(ws), attacks: "3" };
      const request = { op: "calculator", name: "rank-melee", inputs };
      await Wyrdlight.python.call(request);
    }
    return performance.now() - began;
  };
})();
