// @ts-check
// The page of the sequence after a battle: sends each answer, and shows what Python draws.
(() => {
  const { myWarbands, element, setup } = Wyrdlight;
  const op = "after-battle";
  const root = /** @type {HTMLElement} */ (document.getElementById("after"));
  const problem = /** @type {HTMLElement} */ (root.querySelector('[role="alert"]'));
  const status = /** @type {HTMLElement} */ (root.querySelector('[role="status"]'));
  const shown = Math.trunc(Number(new URLSearchParams(location.search).get("warband"))) || 0;
  // The second half of a double tap would otherwise answer the next question.
  const DOUBLE_TAP_MS = 450;
  let drawings = 0;

  const isBusy = () => root.getAttribute("aria-busy") === "true";

  /** @param {any} error */
  function fail(error) {
    problem.replaceChildren(element("p", {}, `${error?.message ?? error} Nothing was changed.`));
    problem.className = "wl-notice wl-error";
    problem.scrollIntoView({ block: "nearest" });
  }

  function asked() {
    const log = myWarbands.log(shown);
    const last = log.slice(log.lastIndexOf("\n", log.length - 2) + 1);
    return { shown, last, rules: setup.packs() };
  }

  async function draw() {
    const turn = ++drawings;
    const reply = await myWarbands.ask({ op, ...asked() }, shown).catch(fail);
    if (reply && turn === drawings) Wyrdlight.fillSlots(root, { screen: reply.html });
  }

  /** @param {HTMLElement} control @param {object} [more] */
  async function send(control, more) {
    root.setAttribute("aria-busy", "true");
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    const action = { op, ...JSON.parse(control.dataset.do ?? ""), ...more };
    try {
      const { said, reply } = await myWarbands.change(action, undefined, asked());
      drawings++;
      Wyrdlight.fillSlots(root, { screen: reply.html });
      problem.replaceChildren();
      problem.className = "";
      status.textContent = said;
      /** @type {HTMLElement | null} */ (root.querySelector("h2"))?.focus({ preventScroll: true });
      scrollTo(0, 0);
    } catch (error) {
      fail(error);
      // What was typed stays, unless the question has changed.
      if (action.do !== "record") await draw();
    }
    await pause;
    root.setAttribute("aria-busy", "false");
  }

  /** @param {HTMLFormElement} form */
  function submit(form) {
    const typed = new FormData(form);
    if (form.dataset.sends === "answer") return send(form, { answer: [...typed.values()].join() });
    const ids = Object.keys(Wyrdlight.choices.rulings);
    const rulings = Object.fromEntries(ids.map((id) => [id, setup.option(id)]));
    return send(form, { form: Object.fromEntries(typed), rulings });
  }

  /** The last die that is tapped sends them all. @param {HTMLButtonElement} face */
  function tapDie(face) {
    for (const each of face.parentElement?.children ?? []) {
      each.setAttribute("aria-pressed", String(each === face));
    }
    const form = /** @type {HTMLFormElement} */ (face.form);
    const faces = [...form.querySelectorAll('[aria-pressed="true"]')].map((e) => e.textContent);
    if (faces.length === form.querySelectorAll("[data-die]").length) {
      send(form, { answer: faces.join() });
    }
  }

  /** @param {HTMLButtonElement} button */
  function tap(button) {
    const { luck, step, do: action } = button.dataset;
    if (luck) {
      const [length, below] = luck.split(" ").map(Number);
      send(button, { luck: Array.from({ length }, () => Math.floor(Math.random() * below)) });
    } else if (action) send(button);
    else if (step) button.parentElement?.querySelector("input")?.stepUp(Number(step));
    else if (button.closest("[data-die]")) tapDie(button);
  }

  root.addEventListener(
    "click",
    (event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      if (isBusy()) event.preventDefault();
      else if (button) tap(button);
    },
    true,
  );
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isBusy()) submit(/** @type {HTMLFormElement} */ (event.target));
  });
  root.addEventListener("input", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    if (box.type !== "search") return;
    const wanted = box.value.trim().toLowerCase();
    for (const fold of box.parentElement?.querySelectorAll("details") ?? []) {
      const options = [...fold.querySelectorAll("button")];
      for (const each of options) {
        each.hidden = !each.firstChild?.textContent?.toLowerCase().includes(wanted);
      }
      fold.hidden = options.every((each) => each.hidden);
      fold.open = Boolean(wanted);
    }
  });

  const redraw = () => void (isBusy() || draw());
  myWarbands.onChange(redraw);
  setup.onChange(redraw);
  addEventListener("pageshow", ({ persisted }) => persisted && redraw());
  draw().finally(() => {
    root.setAttribute("aria-busy", "false");
    // Whatever goes wrong here is said when a tap meets it.
    if (shown) myWarbands.ask({ op, rehearsal: true }, shown).catch(() => {});
    myWarbands.prepareUndo(shown);
  });
})();
