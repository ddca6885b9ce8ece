// @ts-check
// Installs the offline copy, says how it stands, and lets the reader choose when to update.
(() => {
  const BUILD = "/* build */";
  // The page's own work comes first: on a slow line the copy would hold up the first answer.
  const SETTLE_MS = 1000;
  const WORDS = {
    folder: "This copy is a folder on your device, so it needs no signal.",
    preview: "This is a preview, so it is not saved for offline use.",
    unable: "Not saved for offline use. That needs an https:// address, outside a private window.",
    saving: "Saving the site for offline use…",
    failed: "Not saved for offline use yet. That needs a signal, and room on this device.",
    ready: "Ready for offline use.",
    update: "Ready for offline use. An update is waiting.",
  };

  /** @param {keyof WORDS} state */
  function say(state) {
    document.documentElement.dataset.offlineState = state;
    for (const line of document.querySelectorAll("[data-offline]")) line.textContent = WORDS[state];
  }

  if (location.protocol === "file:") return say("folder");
  if (document.getElementById("wl-preview")) return say("preview");
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = `${Wyrdlight.root}manifest.webmanifest`;
  document.head.append(manifest);
  const workers = navigator.serviceWorker;
  if (!workers) return say("unable");

  /** The site's address without its last slash is outside its folder, so the host must agree. */
  async function coverBareAddress() {
    const scope = Wyrdlight.root.slice(0, -1);
    const allowed = await (await caches.match(`${Wyrdlight.root}.complete`))?.text();
    if (allowed && scope.startsWith(new URL(allowed, Wyrdlight.root).href)) {
      await workers.register(`${Wyrdlight.root}service-worker.js`, { scope });
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  function report({ active, waiting, installing }) {
    if (!active) return say(installing || waiting ? "saving" : "failed");
    coverBareAddress().catch(() => {});
    if (!waiting) return say("ready");
    say("update");
    const run = () => waiting.postMessage("take over");
    Wyrdlight.notify("web-app", "An update is waiting.", [{ label: "Update now", run }]);
  }

  /** @param {ServiceWorkerRegistration} registration */
  function watch(registration) {
    const first = !registration.active;
    registration.installing?.addEventListener("statechange", ({ target }) => {
      report(registration);
      if (first && /** @type {ServiceWorker} */ (target).state === "activated") {
        Wyrdlight.mention("web-app", WORDS.ready);
      }
    });
    report(registration);
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let watched;
  async function refresh() {
    try {
      const registration = await workers.register(`${Wyrdlight.root}service-worker.js`);
      if (registration !== watched) {
        registration.addEventListener("updatefound", () => watch(registration));
        watch((watched = registration));
      }
      if (registration.active && navigator.onLine) await registration.update();
    } catch {
      if (!watched?.active) say(navigator.onLine ? "unable" : "failed");
    }
  }

  // A page never runs on with another build's files. All that it shows survives a reload.
  workers.addEventListener("controllerchange", () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => data === BUILD || location.reload();
    workers.controller?.postMessage("which build", [port2]);
  });

  /** Resolves once the page has loaded and its Python, if any, has started or failed. */
  const settled = new Promise((resolve) => {
    addEventListener("load", () => {
      if (!Wyrdlight.python) resolve(null);
      else Wyrdlight.python.onState((state) => state === "starting" || resolve(null));
    });
  });

  const ours = workers.controller?.scriptURL === `${Wyrdlight.root}service-worker.js`;
  say(ours ? "ready" : "saving");
  settled.then(() => {
    setTimeout(refresh, ours ? 0 : SETTLE_MS);
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
  });

  const installButton = /** @type {HTMLElement | null} */ (
    document.querySelector("[data-install]")
  );
  addEventListener("beforeinstallprompt", (event) => {
    if (!installButton) return;
    installButton.hidden = false;
    installButton.onclick = () => /** @type {any} */ (event).prompt();
  });
  addEventListener("appinstalled", () => {
    installButton?.remove();
    navigator.storage?.persist?.().catch(() => {});
  });
})();
