// @ts-check
// The switches of this device's own packs, on the page that sets tonight's game.
(() => {
  const { setup, ownPacks, choices, element } = Wyrdlight;
  const list = /** @type {HTMLElement} */ (document.getElementById("tonight-own"));
  const unshared = /** @type {HTMLElement} */ (document.getElementById("tonight-unshared"));

  /** @param {Record<string, string>} attributes @param {(Node | string)[]} words */
  const box = (attributes, ...words) =>
    element(
      "label",
      { class: "wl-check" },
      element("input", attributes),
      element("span", {}, ...words),
    );

  /** @param {OwnPack} pack */
  function switches({ id, title, digest }) {
    const about = element("small", {}, "House rules on this device. ", digest?.summary ?? "");
    const rulings = Object.entries(digest?.rulings ?? {}).map(([name, { question, options }]) =>
      element(
        "fieldset",
        { "data-ruling": name },
        element("legend", {}, question),
        ...Object.entries(options).map(([value, text]) =>
          box({ type: "radio", name, value }, text),
        ),
      ),
    );
    const own = box(
      { type: "checkbox", name: "pack", value: id },
      element("strong", {}, title),
      about,
    );
    return [own, ...rulings];
  }

  function draw() {
    const usable = ownPacks
      .list()
      .filter(({ id, digest }) => id in choices.packs && digest?.compiled);
    list.replaceChildren(...usable.flatMap(switches));
    show();
  }

  function show() {
    for (const input of list.querySelectorAll("input")) {
      const { type, name, value } = input;
      input.checked =
        type === "radio" ? setup.option(name) === value : setup.packs().includes(value);
    }
    const links = ownPacks.inForce().map(({ id, title }) => {
      const href = `${ownPacks.address(id)}&share`;
      return element("a", { class: "wl-button wl-primary", href }, `Share ${title}`);
    });
    unshared.hidden = !links.length;
    unshared.lastElementChild?.replaceChildren(...links);
  }

  ownPacks.onChange(draw);
  setup.onChange(show);
  draw();
})();
