// @ts-check
// A calculator's controls: shows the reader's inputs in them, and reports each edit as text.
Wyrdlight.calculatorForm = (form, onEdit, host) => {
  /** @param {ParentNode} parent */
  const fieldsIn = (parent) =>
    /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(".wl-field")]);
  /** @param {HTMLElement} field */
  const controlsOf = (field) =>
    /** @type {HTMLInputElement[]} */ ([...field.querySelectorAll("[name]")]);

  /** @param {HTMLElement} field */
  function read(field) {
    const controls = controlsOf(field);
    if (field.dataset.kind === "flag") return controls[0].checked ? "1" : "0";
    return controls[0].value;
  }

  /** @param {HTMLElement} field @param {string} value */
  function write(field, value) {
    for (const control of controlsOf(field)) {
      if (field.dataset.kind === "flag") control.checked = value === "1";
      else if (control.value !== value) control.value = value;
    }
  }

  /** Say what a field holds, in a few words. @param {HTMLElement} field */
  function inWords(field) {
    const { kind, label } = field.dataset;
    if (kind === "flag") return read(field) === "1" ? label : `not: ${label}`;
    const picked = field.querySelectorAll('option:checked, [data-name], [aria-pressed="true"]');
    const names = Array.from(picked, (option) => option.textContent).join(", ");
    if (field.querySelector("[data-pick]")) return names;
    return kind === "list" ? names || `${label}: none` : `${label} ${names || read(field)}`;
  }

  /** @param {Record<string, string>} inputs */
  function labelFolds(inputs) {
    for (const fold of form.querySelectorAll("details")) {
      const given = fieldsIn(fold).filter(
        (field) =>
          inputs[field.dataset.key ?? ""] && read(field) !== (field.dataset.default || "none"),
      );
      const words = given.map(inWords).join(" · ");
      const label = fold.querySelector("[data-changes]");
      if (label && label.textContent !== words) label.textContent = words;
    }
  }

  /** @param {HTMLElement} field */
  function edited(field) {
    const { key = "", kind, default: usual } = field.dataset;
    const value = read(field);
    // A warrior whose last weapon is taken away has none, and not the usual one.
    const isUsual = value === usual && !field.querySelector("[data-may-be-empty]");
    if (isUsual && (kind === "flag" || kind === "list")) onEdit({}, [key]);
    else onEdit({ [key]: kind === "list" ? value || "none" : value }, []);
  }

  /** @param {HTMLElement} field @param {Element | null} button */
  function step(field, button) {
    const [input] = controlsOf(field);
    const by = Number(button?.getAttribute("data-step"));
    const [least, most, first] = ["min", "max", "first"].map((key) => Number(input.dataset[key]));
    const now = parseFloat((input.value || field.dataset.default || "").replace(",", "."));
    const next = Math.round((now + by) * 1000) / 1000;
    // An optional input is left out again past its low end, or past the end where it started.
    const leaves =
      !field.dataset.default && (by < 0 ? now <= least : now >= most && first === most);
    if (Number.isNaN(now)) input.value = field.dataset.default || String(first);
    else input.value = leaves ? "" : String(Math.min(Math.max(next, least), most));
    edited(field);
  }

  /** @param {string} type @param {(field: HTMLElement, target: HTMLElement, event: any) => void} handle */
  function onField(type, handle) {
    form.addEventListener(type, (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const field = target.closest(".wl-field");
      if (field instanceof HTMLElement) handle(field, target, event);
    });
  }

  onField("input", edited);
  onField("click", (field, target) => target.dataset.step && step(field, target));
  onField("keydown", (field, target, /** @type {KeyboardEvent} */ event) => {
    if (!target.matches(".wl-stepper input")) return;
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(
      field,
      event.key === "ArrowUp" ? target.nextElementSibling : target.previousElementSibling,
    );
  });
  // One tap and one digit then replace a number.
  onField("focusin", (_, target) => {
    if (target instanceof HTMLInputElement && target.inputMode) target.select();
  });
  form.addEventListener("click", ({ target }) => {
    const fold = target instanceof Element && target.closest("[data-clear]")?.closest("details");
    if (fold)
      onEdit(
        {},
        fieldsIn(fold).map((field) => field.dataset.key ?? ""),
      );
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  const showLong = Wyrdlight.longFields(form, { read, write, edited }, host);

  return {
    setDefaults(defaults) {
      const changed = fieldsIn(form).filter(
        ({ dataset }) => dataset.default !== defaults[dataset.key ?? ""],
      );
      for (const field of changed) {
        const usual = (field.dataset.default = defaults[field.dataset.key ?? ""]);
        field.querySelector("[placeholder]")?.setAttribute("placeholder", usual);
      }
      return changed.length > 0;
    },
    show(inputs) {
      for (const field of fieldsIn(form)) {
        const { key = "", default: usual = "" } = field.dataset;
        write(field, Object.hasOwn(inputs, key) ? inputs[key] : usual);
      }
      showLong();
      labelFolds(inputs);
    },
    mark(problems) {
      for (const field of fieldsIn(form)) {
        const problem = problems.find(({ input }) => input === field.dataset.key)?.text ?? "";
        const note = field.querySelector(".wl-problem");
        if (!note || note.textContent === problem) continue;
        note.textContent = problem;
        for (const control of controlsOf(field)) {
          if (problem) control.setAttribute("aria-invalid", "true");
          else control.removeAttribute("aria-invalid");
        }
        if (problem) field.closest("details")?.setAttribute("open", "");
      }
    },
  };
};
