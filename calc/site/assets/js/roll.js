// @ts-check
// The Roll button. The build has already worked out which row every total reads,
// under each choice of rulings.
for (const roller of document.querySelectorAll("[data-roller]")) {
  /**
   * @type {{
   *   totals: [total: string, chance: number][],
   *   versions: {
   *     options: Record<string, string>,
   *     readings: Record<string, {rows: number[], chances: [percent: string, exact: string][]}>,
   *   }[],
   * }}
   */
  const { totals, versions } = JSON.parse(roller.getAttribute("data-roller") ?? "");
  const input = roller.querySelector("input");
  const said = /** @type {HTMLElement} */ (roller.querySelector(".wl-rolled"));
  const modified = /** @type {HTMLElement} */ (roller.querySelector("[data-modified]"));
  const rows = [...roller.querySelectorAll("tbody tr")];
  let rolled = -1;

  const throwDice = () => {
    let left = Math.random();
    rolled = totals.findIndex(([, chance], at) => (left -= chance) < 0 || at === totals.length - 1);
  };

  const show = () => {
    const modifier = Number(input?.value ?? 0);
    const chosen = versions.find(({ options }) =>
      Object.entries(options).every(([id, option]) => Wyrdlight.setup.option(id) === option),
    );
    const reading = (chosen ?? versions[0]).readings[modifier];
    input?.setAttribute("aria-invalid", String(!reading));
    // On paper there is no modifier's box to say what the chances are for.
    const sign = modifier < 0 ? "−" : "+";
    modified.textContent = reading && modifier ? ` at ${sign}${Math.abs(modifier)}` : "";
    rows.forEach((row, at) => {
      if (reading?.rows[rolled] === at) row.setAttribute("aria-current", "true");
      else row.removeAttribute("aria-current");
      const [percent, exact] = reading?.chances[at] ?? ["–", ""];
      const { element } = Wyrdlight;
      row.lastElementChild?.replaceChildren(
        element("b", {}, percent),
        " ",
        element("small", {}, exact),
      );
    });
    if (!reading) {
      said.textContent = `The modifier is a whole number from ${input?.min} to ${input?.max}.`;
    } else if (rolled < 0) {
      said.textContent = "";
    } else {
      const [total] = totals[rolled];
      const sum = modifier ? ` ${sign} ${Math.abs(modifier)} = ${Number(total) + modifier}` : "";
      const result = rows[reading.rows[rolled]].querySelector("td:not(:last-child)");
      said.replaceChildren(
        Wyrdlight.element("b", {}, `Rolled ${total}${sum}${result ? ": " : "."}`),
        result instanceof HTMLElement ? result.innerText.trim().replace(/\n+/, " – ") : "",
      );
    }
  };

  roller.querySelector("[data-roll]")?.addEventListener("click", () => {
    throwDice();
    show();
    // The same result twice in a row must still look like a new roll.
    said.animate([{ opacity: 0 }, { opacity: 1 }], 250);
  });
  for (const button of roller.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      input?.stepUp(Number(button.getAttribute("data-step")));
      show();
    });
  }
  input?.addEventListener("input", show);
  Wyrdlight.setup.onChange(show);
  show();
}
