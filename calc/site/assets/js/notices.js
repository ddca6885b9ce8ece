// @ts-check
// Short messages at the foot of the screen, and ways to hand something to the reader.
(() => {
  const BRIEF_MS = 4000;
  const tray = document.createElement("aside");
  tray.className = "wl-toasts";
  tray.setAttribute("aria-label", "Notices");
  tray.setAttribute("aria-live", "polite");
  document.body.append(tray);

  Wyrdlight.button = ({ label, run }) => {
    const button = document.createElement("button");
    button.type = "button";
    button.className = "wl-button";
    button.textContent = label;
    button.addEventListener("click", run);
    return button;
  };

  /** Show a message until it is closed. It takes the place of an earlier one with its id. */
  Wyrdlight.notify = (id, text, actions = []) => {
    tray.querySelector(`[data-notice="${CSS.escape(id)}"]`)?.remove();
    const notice = document.createElement("div");
    notice.dataset.notice = id;
    const words = document.createElement("p");
    words.textContent = text;
    const close = Wyrdlight.button({ label: "×", run: () => notice.remove() });
    close.setAttribute("aria-label", "Close this notice");
    notice.append(words, ...actions.map(Wyrdlight.button), close);
    tray.append(notice);
    return notice;
  };

  /** Show a remark that goes away by itself. */
  Wyrdlight.mention = (id, text) => {
    const notice = Wyrdlight.notify(id, text);
    notice.className = "wl-passing";
    notice.querySelector("button")?.remove();
    setTimeout(() => notice.remove(), BRIEF_MS);
  };

  // Another device cannot open a link to a folder, so the club's published copy stands in.
  const local = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(location.href);
  const published = document.querySelector('link[rel="canonical"]')?.getAttribute("href");
  Wyrdlight.address = {
    shared: (local && published) || location.href.split(/[?#]/)[0],
    online: !local || Boolean(published),
  };

  /** Open a phone's share sheet, or else copy the link. */
  Wyrdlight.share = async (url, text) => {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches && url.startsWith("http")) {
        await navigator.share({ url, text });
        return;
      }
      await navigator.clipboard.writeText(url);
      Wyrdlight.mention("share", "Link copied.");
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) Wyrdlight.notify("share", `Copy this link: ${url}`);
    }
  };
})();
