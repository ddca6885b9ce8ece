// @ts-check
// A browser fetches a download past the offline copy, so the page fetches the file and hands it on.
(() => {
  if (location.protocol === "file:") return;
  for (const link of document.querySelectorAll("a")) {
    if (!link.hasAttribute("download")) continue;
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const name = link.pathname.slice(link.pathname.lastIndexOf("/") + 1);
      const file = await fetch(link.href)
        .then((response) => (response.ok ? response.blob() : null))
        .catch(() => null);
      if (file) Wyrdlight.download(name, file);
      else Wyrdlight.notify("download", `${name} could not be fetched. Try again with a signal.`);
    });
  }
})();
