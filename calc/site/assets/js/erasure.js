// @ts-check
// Tells those whom it concerns, once, that Safari erases their data or that their app starts empty.
(() => {
  const { element, storage, device } = Wyrdlight;
  const help = `${Wyrdlight.root}offline.html`;

  /** @param {string} subject @param {string} text @param {string} label @param {string} address */
  function tellOnce(subject, text, label, address) {
    const key = `${storage.prefix}told:${subject}`;
    if (storage.read(key) || !storage.write(key, "yes")) return;
    Wyrdlight.notify("erasure", text, [{ label, run: () => location.assign(address) }]);
  }

  /** Safari grants or refuses this without asking the reader. */
  const isKept = () => navigator.storage?.persist?.().catch(() => false);

  if (device.homeScreen) {
    isKept();
    if (storage.names().length || document.getElementById("carry")) return;
    const text = "This app starts empty. A set-up, battle or map from Safari can be brought over.";
    return tellOnce("empty", text, "Show me how", `${help}#carry`);
  }

  const page = /** @type {HTMLElement} */ (document.querySelector("#battle, #tonight, #warbands"));
  const what = page.id === "tonight" ? "set-up" : "warbands";
  const warning = `Safari erases your ${what} after seven days without a visit.`;
  let warned = false;

  async function warn() {
    if (warned || !storage.names().includes(page.id)) return;
    warned = true;
    if (await isKept()) return;
    const link = element("a", { href: help }, "Install the site, or keep a copy.");
    const attributes = { class: "wl-muted wl-no-print", id: "wl-erasure" };
    page.after(element("p", attributes, warning, " ", link));
    tellOnce(page.id, warning, "What to do", help);
  }

  addEventListener("wyrdlight-stored", warn);
  warn();
})();
