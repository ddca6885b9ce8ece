// @ts-check
// The offline page: advice for this device, and taking the reader's data out and bringing it in.
(() => {
  const { element, button, storage, device } = Wyrdlight;
  const root = /** @type {HTMLElement} */ (document.getElementById("carry"));
  /** @param {string} name @returns {any} */
  const part = (name) => document.getElementById(`carry-${name}`);
  const data = Wyrdlight.carriedData(JSON.parse(root.dataset.stores ?? ""));
  const most = Number(root.dataset.maxBytes);

  /** Do a job, and say under its buttons how it went. @param {string} where @param {() => any} job */
  async function attempt(where, job) {
    const line = part(where);
    line.textContent = line.className = "";
    try {
      line.textContent = await job();
    } catch (error) {
      const unchanged = where === "in" ? " Nothing was changed." : "";
      line.className = "wl-problem";
      line.textContent = /** @type {Error} */ (error).message + unchanged;
    }
    show();
  }

  async function copy() {
    const text = data.pack();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      throw new Error("This browser would not copy it. Save it to a file instead.");
    }
    return "Copied. Paste it on this page in the app, or on the other device.";
  }

  /** Unlike `Blob.text`, this follows the byte-order mark of UTF-16. @param {Blob} given */
  const textOf = (given) => Wyrdlight.readFile(new File([given], "That"), "readAsText", most);

  /** @param {Blob} given */
  async function bringIn(given) {
    if (given.size > most) throw new Error(`That is over ${most / 1e6} MB, so it was not read.`);
    const { names, lost } = data.bringIn(await textOf(given));
    if (names.includes("warbands")) Wyrdlight.backup.done();
    part("text").value = "";
    navigator.storage?.persist?.().catch(() => {});
    const lacks = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(lost);
    const aside = lacks && ` It does not have ${lacks}. To get that back, tap Put back, below.`;
    return `Brought in your ${data.describe(names)}.${aside}`;
  }

  /** @param {ReturnType<CarriedData["replaced"]>[number]} copy */
  function replacedLine({ at, texts }) {
    const what = data.describe(Object.keys(texts).filter((name) => texts[name] !== null));
    const when = new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    function putBack() {
      data.putBack(at);
      return `Put back your ${what}.`;
    }
    function forget() {
      if (confirm(`Delete the ${what} replaced on ${when}?`)) data.forget(at);
      return "";
    }
    return element(
      "p",
      { class: "wl-row" },
      element("span", {}, `Your ${what}, replaced on ${when}:`),
      button({ label: "Put back", run: () => attempt("in", putBack) }),
      button({ label: "Delete", run: () => attempt("in", forget) }),
    );
  }

  function show() {
    const held = data.describe(storage.names());
    part("take").hidden = !held;
    part("held").textContent = held ? `Stored here: your ${held}.` : "Nothing is stored here yet.";
    part("replaced").replaceChildren(...data.replaced().map(replacedLine));
  }

  part("copy").addEventListener("click", () => attempt("out", copy));
  part("save").addEventListener("click", () => attempt("out", Wyrdlight.backup.save));
  part("paste").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt("in", () => bringIn(new Blob([part("text").value])));
  });
  part("open").addEventListener("click", () => part("file").click());
  part("file").addEventListener("change", async () => {
    const [file] = part("file").files;
    if (file) await attempt("in", () => bringIn(file));
    part("file").value = "";
  });
  for (const type of ["storage", "pageshow"]) addEventListener(type, show);
  show();

  const shown = device.forgets ? "safari" : device.homeScreen ? "app" : "other";
  for (const advice of document.querySelectorAll("[data-device]")) {
    advice.toggleAttribute("hidden", advice.getAttribute("data-device") !== shown);
  }
})();
