// @ts-check
// The packs that this device keeps. Only their sources matter: Python makes each digest again
// whenever the site or the source has changed.
(() => {
  const { choices } = Wyrdlight;
  const { read, write, parse } = Wyrdlight.storage;
  const BUILD = "/* build */";
  const builtIn = new Set(Object.keys(choices.packs));

  /** @typedef {{source: OwnPackSource, edited: boolean}} Kept */
  /** @typedef {{build: string, of: string, digest: OwnPackDigest}} Derived */

  /** @param {any} kept */
  const isKept = (kept) =>
    typeof kept?.source?.title === "string" && /^[a-z0-9-]+$/.test(kept.source.id ?? "");
  /** @type {WyrdlightStore<Kept[]>} */
  const store = Wyrdlight.store("packs", {
    label: "set of house rules",
    check: (data) => Array.isArray(data) && data.every(isKept),
  });
  const digestsKey = `${store.key}:digests`;
  /** @type {(() => void)[]} */
  const listeners = [];
  /** @type {Kept[]} */
  let kept = [];
  /** @type {Derived[]} */
  let derived = [];
  /** @type {OwnPack[]} */
  let packs = [];
  /** @type {Promise<void> | null} */
  let deriving = null;

  /** @param {Kept} pack @param {Derived[]} among */
  function derivedOf({ source }, among) {
    const text = JSON.stringify(source);
    const fitting = among.filter((each) => each?.of === text && each.digest?.problems);
    return fitting.find((each) => each.build === BUILD) ?? fitting[0];
  }
  const stale = () => kept.filter((pack) => derivedOf(pack, derived)?.build !== BUILD);
  /** @param {OwnPack} pack */
  const isUsable = ({ id, digest }) => !builtIn.has(id) && !digest?.problems.length;

  /** This page's own digests come first, since another tab may be of another build. */
  function load() {
    kept = store.load() ?? [];
    const saved = kept.length ? parse(read(digestsKey) ?? "") : null;
    settle([...derived, ...(Array.isArray(saved) ? saved : [])]);
  }

  /** @param {Derived[]} among */
  function settle(among) {
    derived = kept.flatMap((pack) => derivedOf(pack, among) ?? []);
    for (const { id, digest } of packs.filter(isUsable)) {
      delete choices.packs[id];
      for (const ruling of Object.keys(digest?.rulings ?? {})) delete choices.rulings[ruling];
    }
    packs = kept.map((pack) => {
      const { id, title } = pack.source;
      return { ...pack, id, title, digest: derivedOf(pack, derived)?.digest ?? null };
    });
    for (const { id, title, digest } of packs.filter(isUsable)) {
      const requires = digest?.requires.filter((pack) => builtIn.has(pack)) ?? [];
      choices.packs[id] = { title, requires, usualIn: [] };
      for (const [ruling, about] of Object.entries(digest?.rulings ?? {})) {
        const options = Object.keys(about.options);
        choices.rulings[ruling] = { options, default: options[0] };
      }
    }
  }

  function announce() {
    sayWhatIsOutOfForce();
    for (const listener of listeners) listener();
  }

  function sayWhatIsOutOfForce() {
    const [pack] = packs.filter((each) => !isUsable(each));
    document.querySelector('[data-notice="own-packs"]')?.remove();
    if (!pack || location.href.startsWith(address(""))) return;
    const why = builtIn.has(pack.id) ? "this site now has its own" : "it no longer fits this site";
    const text = `This device's “${pack.title}” is kept but not in force, because ${why}.`;
    const run = () => location.assign(address(pack.id));
    Wyrdlight.notify("own-packs", text, [{ label: "Look", run }]);
  }

  async function derive() {
    if (!("python" in Wyrdlight))
      await /** @type {WyrdlightGlobal} */ (Wyrdlight).load("js/python.js");
    for (let sources; (sources = stale().map((pack) => pack.source)).length;) {
      const { result, error } = await Wyrdlight.python.call({ op: "digests", sources });
      if (error) throw new Error(error.message);
      const made = sources.map((source, n) => stamped(source, result[n]));
      settle([...made, ...derived]);
    }
    write(digestsKey, JSON.stringify(derived));
    announce();
  }
  const whenFresh = () => (deriving ??= derive().finally(() => (deriving = null)));
  // Python says so itself if it cannot start.
  const refresh = () => void (stale().length && whenFresh().catch(() => {}));

  /** @param {OwnPackSource} source @param {OwnPackDigest} digest @returns {Derived} */
  const stamped = (source, digest) => ({ build: BUILD, of: JSON.stringify(source), digest });

  /** @param {Kept[]} next @param {Derived[]} made */
  function keep(next, made) {
    if (!store.save(next)) return false;
    kept = next;
    settle([...made, ...derived]);
    write(digestsKey, JSON.stringify(derived));
    announce();
    return true;
  }

  /** @param {string} id */
  function address(id) {
    const [pack, slug] = id.split("/");
    return `${Wyrdlight.root}house-rules.html${pack && `?pack=${pack}`}${slug ? `#${pack}--${slug}` : ""}`;
  }

  /** @param {any} request */
  function withPacks(request) {
    const own = packs.filter(isUsable).map((pack) => pack.digest?.compiled);
    // A request that waited may name a pack that has since failed. Its page is told to ask again.
    const isKnown = (/** @type {string} */ id) => Object.hasOwn(choices.packs, id.split("/")[0]);
    const known = { ...request, own };
    for (const key of ["rules", "on"]) {
      if (Array.isArray(known[key])) known[key] = known[key].filter(isKnown);
    }
    known.rulings &&= Object.fromEntries(
      Object.entries(known.rulings).filter(([id]) => isKnown(id)),
    );
    return known;
  }

  Wyrdlight.ownPacks = {
    list: () => packs,
    get: (id) => packs.find((pack) => pack.id === id) ?? null,
    inForce: () =>
      Wyrdlight.setup.packs().flatMap((id) => {
        const pack = packs.find((each) => each.id === id && isUsable(each));
        return pack?.digest ? [{ ...pack, digest: pack.digest }] : [];
      }),
    save(source, digest, edited) {
      const now = store.load() ?? [];
      const place = now.findIndex((pack) => pack.source.id === source.id);
      now[place < 0 ? now.length : place] = { source, edited };
      return keep(now, [stamped(source, digest)]);
    },
    remove(id) {
      const others = (store.load() ?? []).filter((pack) => pack.source.id !== id);
      keep(others, []);
    },
    onChange: (listener) => void listeners.push(listener),
    address,
    added(request) {
      if (!kept.length || ["digests", "editor"].includes(Reflect.get(request, "op")))
        return request;
      return stale().length ? whenFresh().then(() => withPacks(request)) : withPacks(request);
    },
  };

  /** Python links every rule to a page, and these have none. @param {Event} event */
  function redirect({ target }) {
    const link = kept.length && target instanceof Element && target.closest("a[href]");
    const top = `${Wyrdlight.root}rules/`;
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(top)) return;
    const id = link.href.slice(top.length).split(".html")[0];
    if (packs.some((pack) => isUsable(pack) && id.startsWith(`${pack.id}/`)))
      link.href = address(id);
  }
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, redirect, true);

  store.onChange(() => {
    const before = JSON.stringify(kept);
    load();
    if (JSON.stringify(kept) !== before) announce();
    refresh();
  });
  load();
  sayWhatIsOutOfForce();
  addEventListener("DOMContentLoaded", refresh);
})();
