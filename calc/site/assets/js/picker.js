// @ts-check
// Asks Python for a form's lists when one is opened, and for what a picked warrior fills in.
(() => {
  const { myWarbands } = Wyrdlight;

  /** @param {object} request */
  const ask = (request) => myWarbands.ask({ op: "picker", root: Wyrdlight.root, ...request });

  Wyrdlight.picker = {
    option: (question, key, title) => Wyrdlight.choose(title, ask({ ...question(), options: key })),
    async warrior(question, side, role, again) {
      const recent = Wyrdlight.recentPick(role)?.row;
      const asked = () => ({ ...question(), ...myWarbands.tracked(), side, recent });
      const pick = again ? recent : await Wyrdlight.choose(`Pick a ${role}`, ask(asked()));
      if (!pick) return null;
      /** @type {PickerFilling} */
      const filling = await ask({ ...asked(), pick });
      if (filling.name) Wyrdlight.recentPick(role, { row: pick, name: filling.name });
      return filling;
    },
  };
})();
