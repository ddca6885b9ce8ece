// @ts-check
// The controls that hand a warband on: its link and code, its files, and its sheet's Print.
Wyrdlight.warbandSending = (root, page) => {
  const { myWarbands, address } = Wyrdlight;
  /** @param {string} name @returns {any} */
  const part = (name) => document.getElementById(`wb-${name}`);

  /** @param {string} ending */
  async function save(ending) {
    const request = page.request();
    const id = Number(request.place.warband);
    const asked = { ...request, save: ending, log: myWarbands.log(id) };
    const { filename, text, losses } = (await myWarbands.ask(asked, id, true)).file;
    const how = await Wyrdlight.download(filename, text);
    if (how) page.say([`${how} ${filename}.`, ...losses]);
  }

  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.dataset.save) save(button.dataset.save).catch(page.fail);
    else if (button?.id === "wb-print") print();
    else if (button?.id === "wb-send") Wyrdlight.share(part("link").value, "A Mordheim warband");
  });

  return {
    async stamp(id) {
      const warband = myWarbands.kept()?.warbands.find((each) => each?.id === id);
      if (!warband || warband.passport?.mark) return;
      const mark = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36));
      await myWarbands.change({ do: "stamp", warband: id, mark: mark.join("") });
    },
    fill() {
      if (!part("link")) return;
      const link = (part("link").value = address.shared + part("link").dataset.end);
      part("local").hidden = address.online;
      if (part("code")) Wyrdlight.drawCode(part("code"), link).catch(page.fail);
    },
  };
};
