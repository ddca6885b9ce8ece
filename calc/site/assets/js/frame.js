// @ts-check
// What every page shares: the colour scheme, words that follow tonight's game, and small helpers.
(() => {
  /** @type {Map<string, Promise<any>>} */
  const loading = new Map();

  // A script element is the one way to read a file that also works from a folder.
  Wyrdlight.load = (name) => {
    const started =
      loading.get(name) ??
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = `${Wyrdlight.root}assets/${name}`;
        script.onload = () => resolve(Reflect.get(script, "data"));
        script.onerror = () => {
          loading.delete(name);
          reject(new Error(`${name} could not be loaded.`));
        };
        document.head.append(script);
      });
    loading.set(name, started);
    return started;
  };

  Wyrdlight.element = (name, attributes = {}, ...children) => {
    const element = document.createElement(name);
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
    element.append(...children);
    return element;
  };

  Wyrdlight.searchForm = (attributes) => {
    const { element } = Wyrdlight;
    const input = element("input", {
      type: "search",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      maxlength: "100",
      ...attributes,
    });
    const close = element("button", { type: "button", class: "wl-button" }, "Close");
    return { input, close, form: element("form", { role: "search" }, input, close) };
  };

  Wyrdlight.standing = ([, , , , pack, replacedBy = ""]) => {
    const { rules, off } = Wyrdlight.setup.get();
    const on = Wyrdlight.setup.packs();
    if (!pack) return "";
    const isDecided = rules || Wyrdlight.choices.packs[pack]?.isSwitch;
    if (isDecided ? pack !== "core" && !on.includes(pack) : off?.includes(pack)) return "off";
    return replacedBy.split(" ").some((other) => on.includes(other)) ? "replaced" : "";
  };

  /** @param {string} pair */
  const isChosen = (pair) => pair.endsWith(`=${Wyrdlight.setup.option(pair.split("=")[0])}`);
  Wyrdlight.holds = (conditions) => conditions.every((each) => each.split(" or ").some(isChosen));

  Wyrdlight.cardLink = (card) => {
    const { element } = Wyrdlight;
    const [address, title, summary, source = "", , , switched] = card;
    const isSwitched = switched && switched.split(" or ").some(isChosen);
    return element(
      "a",
      { href: Wyrdlight.root + address, "data-direct": "" },
      element("b", { "data-standing": Wyrdlight.standing(card) }, title),
      " ",
      element("small", { class: "wl-pack" }, source),
      " ",
      isSwitched ? element("small", { class: "wl-badge" }, "ruling switched") : "",
      element("span", {}, summary),
    );
  };

  /** Words that depend on rulings list their conditions: `a=x or b=y,c=z`. */
  function showOptions() {
    for (const element of document.querySelectorAll("[data-option]")) {
      const conditions = element.getAttribute("data-option")?.split(",") ?? [];
      element.toggleAttribute("hidden", !Wyrdlight.holds(conditions));
    }
  }
  showOptions();
  Wyrdlight.setup.onChange(showOptions);

  document.querySelector("[data-scheme-switch]")?.addEventListener("click", () => {
    const { dataset } = document.documentElement;
    dataset.scheme = dataset.scheme === "light" ? "dark" : "light";
    try {
      localStorage.setItem("wyrdlight.scheme", dataset.scheme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
})();
