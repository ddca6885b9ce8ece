// @ts-check
// Keeps my warbands, which every page that picks or imports a warrior shares.
(() => {
  /** @type {WyrdlightStore<unknown>} */
  const store = Wyrdlight.store("warbands", {
    label: "list of warbands",
    check: (data) => Array.isArray(data.warbands),
  });
  const changed = new EventTarget();
  const holds = (/** @type {unknown} */ kept) =>
    JSON.stringify(store.load()) === JSON.stringify(kept);

  /** @param {unknown} kept */
  function save(kept) {
    if (!store.save(kept)) throw new Error("Your warbands could not be stored on this device.");
    changed.dispatchEvent(new Event("change"));
  }

  /** @type {MyWarbands["ask"]} */
  async function ask(request) {
    let reply = await Wyrdlight.python.call({ ...request, kept: store.load() });
    if (reply.error?.input === "kept") {
      store.setAside();
      reply = await Wyrdlight.python.call({ ...request, kept: store.load() });
    }
    if (reply.error) throw new Error(reply.error.message);
    return reply.result;
  }

  /** @type {MyWarbands["change"]} */
  async function change(action, roster, more) {
    const before = store.load();
    const reply = await ask({ op: action.op ?? "warbands", action, roster, ...more });
    const { kept, said, id } = reply;
    // Another tap or tab has stored something meanwhile.
    if (!holds(before)) return change(action, roster, more);
    save(kept);
    if (!before) navigator.storage?.persist?.().catch(() => {});
    function undo() {
      if (holds(kept)) save(before ?? { ...kept, warbands: [], meanings: [] });
      else Wyrdlight.notify("warbands", "Your warbands have changed since, so that stays done.");
    }
    const { warbands = [] } = /** @type {any} */ (before) ?? {};
    const replaced = kept.warbands.length === warbands.length && !holds(before);
    return { said, id, replaced, undo, reply };
  }

  Wyrdlight.myWarbands = {
    ask,
    change,
    async explain(button) {
      const meaning = JSON.parse(button.dataset.meaning ?? "");
      if (!meaning.entry) {
        await Wyrdlight.load("js/chooser.js");
        const list = ask({ op: "picker", entries: meaning.is_race ? "races" : "items" });
        meaning.entry = await Wyrdlight.choose(meaning.name, list);
      }
      return meaning.entry ? change({ do: "mean", meaning }) : null;
    },
    kept: store.load,
    tracked() {
      const { storage } = Wyrdlight;
      const stored = storage.parse(storage.read(`${storage.prefix}battle`) ?? "")?.data;
      return { battle: stored?.saved?.battle, format: stored?.format };
    },
    onChange(listener) {
      store.onChange(listener);
      changed.addEventListener("change", listener);
    },
  };
})();
