// @ts-check
// Keeps the battle. A tap is stored at once, and stays stored until the battle that includes it
// is, so nothing depends on Python being up or on this tab staying open.
Wyrdlight.battleStore = () => {
  const APPLIED_KEPT = 200;
  const LARGEST_PICTURE = 300_000;
  // Another tab can overwrite a save that it has not heard of yet, but only for a moment.
  const SETTLING_MS = 3000;

  /** @type {WyrdlightStore<BattleStored>} */
  const battle = Wyrdlight.store("battle", {
    label: "battle",
    check: (data) => data.saved != null && Array.isArray(data.applied),
  });
  /** @type {WyrdlightStore<BattleTap[]>} */
  const taps = Wyrdlight.store("battle-taps", {
    label: "latest change",
    check: (data) => Array.isArray(data) && data.every((tap) => typeof tap?.id === "string"),
  });
  const pictureKey = `${battle.key}:picture`;

  /** This tab's taps, each with the time at which it was first seen applied. */
  const mine = /** @type {Map<BattleTap, number>} */ (new Map());
  /** The battle, while storage refuses it. @type {BattleStored | null} */
  let unsaved = null;

  const notice = (/** @type {string} */ name) =>
    document.querySelector(`[data-notice="${name}-unsaved"]`);
  /** @type {{text: string | null, data: BattleStored | null}} */
  let known = { text: null, data: null };
  /** The same object for as long as storage holds the same text, which is then not read again. */
  function load() {
    if (Wyrdlight.storage.read(battle.key) !== known.text) remember(battle.load());
    return known.data;
  }
  /** @param {BattleStored | null} data */
  const remember = (data) => (known = { text: Wyrdlight.storage.read(battle.key), data });
  const current = () => unsaved ?? load();

  /** The taps that a stored battle lacks, oldest first. @param {BattleStored | null} stored */
  function lacking(stored) {
    const applied = new Set(stored?.applied);
    for (const [tap, seen] of mine) {
      if (Date.now() - seen > SETTLING_MS) mine.delete(tap);
      else if (applied.has(tap.id)) mine.set(tap, Math.min(seen, Date.now()));
    }
    const every = new Map([...(taps.load() ?? []), ...mine.keys()].map((tap) => [tap.id, tap]));
    return [...every.values()].filter((tap) => !applied.has(tap.id));
  }

  return {
    read() {
      const stored = current();
      return { stored, waiting: lacking(stored) };
    },
    add(action) {
      const tap = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), action };
      mine.set(tap, Infinity);
      if (!unsaved) taps.save(lacking(load()));
      return tap;
    },
    commit({ stored, waiting }, saved, noted) {
      if (current() !== stored) return false;
      if (waiting.length === 0 && !noted) return true;
      const earlier = (stored?.applied ?? []).slice(-APPLIED_KEPT);
      const applied = [...earlier, ...waiting.map((tap) => tap.id)];
      const next = { saved, format: Wyrdlight.choices.formats.battle, applied };
      const dismissed = unsaved && !notice("battle");
      if (stored && !unsaved) localStorage.removeItem(pictureKey);
      unsaved = battle.save(next) ? null : next;
      if (!unsaved) remember(next);
      // One notice is enough, and once closed it must not cover the buttons after every tap.
      notice("battle-taps")?.remove();
      if (dismissed || !unsaved) notice("battle")?.remove();
      const left = lacking(next);
      if (!unsaved) taps.save(left);
      return true;
    },
    isStored: () => !unsaved,
    dropWaiting() {
      mine.clear();
      taps.save([]);
    },
    setAside() {
      battle.setAside();
      // If it could not be moved, go on in memory and leave it where it is.
      if (load()) unsaved = { saved: null, applied: [] };
    },
    picture: () => load() && localStorage.getItem(pictureKey),
    keepPicture(html) {
      if (unsaved || !load()) return;
      // It only shortens a wait, so a lack of room for it is not worth a word.
      try {
        if (html.length <= LARGEST_PICTURE) localStorage.setItem(pictureKey, html);
      } catch {}
    },
    onChange: battle.onChange,
  };
};
