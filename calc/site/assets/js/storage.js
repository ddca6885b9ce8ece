// @ts-check
// Versioned state in the browser's storage. What cannot be read is set aside, never erased.
(() => {
  const { formats } = Wyrdlight.choices;
  /**
   * For each kind in `formats`, the steps that bring old data up to date, by the version that each
   * leaves: `tonight: { 1: (data) => ({ ...data, added: [] }) }`. A released step is never edited.
   * A version with no step leaves the data as it is: Python migrates a battle, a map and warbands.
   * @type {WyrdlightGlobal["storage"]["steps"]}
   */
  const steps = {};

  /** @param {string} kind @param {unknown} format */
  const isNewer = (kind, format) => typeof format === "number" && format > formats[kind];

  /** @type {WyrdlightGlobal["storage"]["upgraded"]} */
  function upgraded(kind, format, data) {
    if (!Number.isInteger(format) || format < 1 || isNewer(kind, format)) return null;
    try {
      for (; format < formats[kind]; format++) data = steps[kind]?.[format]?.(data) ?? data;
      return data ?? null;
    } catch {
      return null;
    }
  }

  // Several sites can share one host. Folders share state, so a moved folder keeps its battle.
  const site = location.protocol === "file:" ? "" : `${new URL(Wyrdlight.root).pathname}:`;
  const prefix = `wyrdlight:${site}`;

  /** @param {string} key */
  function read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  function write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} text */
  function parse(text) {
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  function names() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      // What a store keeps beside its data has a further colon.
      return ours.map((key) => key.slice(prefix.length)).filter((name) => !name.includes(":"));
    } catch {
      return [];
    }
  }

  function tracked() {
    const stored = parse(read(`${prefix}battle`) ?? "")?.data;
    return { battle: stored?.saved?.battle, format: stored?.format };
  }

  Wyrdlight.storage = { prefix, names, read, write, parse, steps, isNewer, upgraded, tracked };

  /** What lasts as long as the tab. Where storage is blocked, nothing does. @param {string} key */
  function inTab(key) {
    const saved = parse(sessionStorage.getItem(key) ?? "");
    // The first version has no wrapping.
    const { format, data } = saved?.format ? saved : { format: 1, data: saved };
    if (!isNewer("tab", format)) return { data: upgraded("tab", format, data), writable: true };
    Wyrdlight.notify("tab", "This tab's choices are from a newer Wyrdlight. Update this site.");
    return { data: null, writable: false };
  }

  Wyrdlight.session = {
    get(key) {
      try {
        return inTab(key).data;
      } catch {
        return null;
      }
    },
    set(key, data) {
      try {
        const { writable } = inTab(key);
        if (writable) sessionStorage.setItem(key, JSON.stringify({ format: formats.tab, data }));
        return writable;
      } catch {
        return false;
      }
    },
  };

  Wyrdlight.store = (name, { label, check }) => {
    const key = prefix + name;
    const asideKey = (/** @type {number} */ number) => `${key}:damaged:${number}`;
    const offeredKey = `${key}:offered`;

    function asideCount() {
      let count = 0;
      while (read(asideKey(count)) !== null) count += 1;
      return count;
    }

    /** @param {string} problem @param {string} text @param {() => void} [taken] */
    function offer(problem, text, taken) {
      const run = async () => {
        if (await Wyrdlight.download(`wyrdlight-${name}-saved.txt`, text)) taken?.();
      };
      Wyrdlight.notify(`${name}-unreadable`, problem, [{ label: "Download it", run }]);
    }

    /** Offer each copy that was set aside, on every visit until it has been downloaded. */
    function offerAside() {
      const number = Number(read(offeredKey)) || 0;
      const text = read(asideKey(number));
      if (text === null) return;
      offer(`Your saved ${label} was damaged, so it was set aside.`, text, () => {
        write(offeredKey, String(number + 1));
        offerAside();
      });
    }

    /** Return whether the key is now free to be written. */
    function setAside() {
      const text = read(key);
      if (text === null) return true;
      if (!write(asideKey(asideCount()), text)) {
        offer(`Your saved ${label} is damaged, and storage is too full to set it aside.`, text);
        return false;
      }
      localStorage.removeItem(key);
      offerAside();
      return true;
    }

    function inspect() {
      const text = read(key);
      if (text === null) return { data: null, writable: true };
      const saved = parse(text);
      if (isNewer(name, saved?.format)) {
        offer(
          `Your saved ${label} is from a newer Wyrdlight. It is kept as it is, ` +
            "and changes here are not saved. Update this site to use it.",
          text,
        );
        return { data: null, writable: false };
      }
      const data = upgraded(name, saved?.format, saved?.data);
      if (data !== null && check(data)) return { data, writable: true };
      return { data: null, writable: setAside() };
    }

    offerAside();
    return {
      key,
      load: () => inspect().data,
      save(data) {
        if (!inspect().writable) return false;
        if (write(key, JSON.stringify({ format: formats[name], data }))) {
          dispatchEvent(new Event("wyrdlight-stored"));
          return true;
        }
        Wyrdlight.notify(
          `${name}-unsaved`,
          `This browser's storage is full or blocked, so your ${label} is not being saved.`,
        );
        return false;
      },
      setAside,
      onChange(listener) {
        addEventListener("storage", (event) => {
          if (event.key === key || event.key === null) listener();
        });
        // A page that comes back from the browser's history has missed those events.
        addEventListener("pageshow", (event) => {
          if (event.persisted) listener();
        });
      },
    };
  };
})();
