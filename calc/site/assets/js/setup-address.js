// @ts-check
// The page's own address: what it was opened with, and keeping it true as the reader goes on.
(() => {
  const { maxLink } = Wyrdlight.choices;
  const { isNewer, upgraded } = Wyrdlight.storage;
  // Changing the address takes the browser longer than Python takes to answer, so it waits for a
  // run of taps to end.
  const PAUSE_MS = 450;
  const UNSHOWN = "wyrdlight:unshown-address";
  /** @type {(() => PageAddress) | null} */
  let waiting = null;
  let timer = 0;

  /** @param {PageAddress} address */
  function show({ query, hash = location.hash, state = {} }) {
    const address = location.pathname + (query && `?${query}`) + hash;
    const wanted = { ...history.state, ...state };
    const isShown =
      address === location.pathname + location.search + location.hash &&
      JSON.stringify(wanted) === JSON.stringify(history.state ?? {});
    try {
      if (!isShown) history.replaceState(wanted, "", address);
    } catch {
      // Safari refuses a burst of changes. The next one puts the address right.
    }
  }

  function flush() {
    clearTimeout(timer);
    if (waiting) show(waiting());
    waiting = null;
  }

  // A reload, or a swipe back, can come before the address has caught up with the last tap.
  addEventListener("pagehide", () => {
    if (waiting) Wyrdlight.session.set(UNSHOWN, { from: location.href, to: waiting() });
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]")) flush();
  });
  const unshown = Wyrdlight.session.get(UNSHOWN);
  if (unshown?.from === location.href) {
    const [arrival] = performance.getEntriesByType("navigation");
    if (Reflect.get(arrival ?? {}, "type") !== "navigate") show(unshown.to);
    Wyrdlight.session.set(UNSHOWN, null);
  }

  Wyrdlight.here = {
    show,
    showSoon(address) {
      clearTimeout(timer);
      waiting = address;
      timer = setTimeout(flush, PAUSE_MS);
    },
    read() {
      // A flag typed with no value, as in "&moved&cover", is on.
      const parts = location.search.slice(1).split("&").filter(Boolean);
      const params = new URLSearchParams(
        parts.map((part) => (part.includes("=") ? part : `${part}=1`)).join("&"),
      );
      const version = Math.max(Math.ceil(Number(params.get("v"))) || 1, 1);
      const marks = new URLSearchParams(location.hash.slice(1, maxLink));
      const link = upgraded("link", version, { params, marks });
      const refusal =
        (location.search.length > maxLink && `is longer than ${maxLink} characters`) ||
        (isNewer("link", version) && "is from a newer Wyrdlight than this site") ||
        (!link && "is damaged");
      if (!refusal) return link;
      Wyrdlight.notify("link", `This link ${refusal}, so the page opens without its choices.`);
      return { params: new URLSearchParams(), marks: new URLSearchParams() };
    },
  };
})();
