// @ts-check
// Added to each page by `wyrdlight serve`: reloads after a good build, or shows the errors.
(() => {
  const POLL_MS = 500;
  const shown = document.getElementById("wl-preview")?.dataset.build;
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.tabIndex = 0;
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 100; max-height: 45vh;
    margin: 0; padding: 1rem; overflow: auto; border-top: 4px solid #ff8f88; background: #3a1d1d;
    color: #fff; font: 15px/1.5 monospace; white-space: pre-wrap`;

  /** @param {string} problems */
  function show(problems) {
    if (!problems) return panel.remove();
    const text = `The build failed${shown ? ", so this is the last good site" : ""}.\n\n${problems}`;
    if (panel.textContent !== text) panel.textContent = text;
    if (!panel.isConnected) document.body.append(panel);
  }

  async function poll() {
    try {
      const { build, problems } = await (await fetch("/.preview.json")).json();
      if (build !== shown) return location.reload();
      show(problems);
    } catch {
      show("The server has stopped. Run `wyrdlight serve` again.");
    }
    setTimeout(poll, POLL_MS);
  }
  poll();
})();
