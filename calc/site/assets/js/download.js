// @ts-check
// Hands a file to the reader. An app on an iPhone's home screen has no downloads, only sharing.
(() => {
  /** @param {File} file @returns {WyrdlightHandover} */
  function download(file) {
    const href = URL.createObjectURL(file);
    Wyrdlight.element("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "Downloading";
  }

  /** @param {File} file @param {boolean} mayAskAgain @returns {Promise<WyrdlightHandover>} */
  async function share(file, mayAskAgain) {
    try {
      await navigator.share({ files: [file] });
      return "Shared";
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (name === "NotAllowedError" && mayAskAgain) return shareOnTap(file);
      if (name !== "AbortError") {
        Wyrdlight.notify("download", `Sharing failed, so ${file.name} was not saved.`);
      }
      return null;
    }
  }

  /**
   * The sheet opens only straight after a tap, and making the file has taken longer.
   * @param {File} file @returns {Promise<WyrdlightHandover>}
   */
  const shareOnTap = (file) =>
    new Promise((resolve) => {
      const action = { label: "Save or share", run: () => resolve(share(file, false)) };
      const notice = Wyrdlight.notify("download", `${file.name} is ready.`, [action]);
      notice.addEventListener("click", ({ target }) => {
        if (!(target instanceof HTMLButtonElement)) return;
        notice.remove();
        resolve(null);
      });
    });

  Wyrdlight.download = async (filename, content) => {
    const isShared = Wyrdlight.device.homeScreen && "share" in navigator;
    // A browser that is told the type may add an ending of its own to the name.
    const type = isShared ? "" : "application/octet-stream";
    const file = new File([content], filename, { type });
    return isShared ? share(file, true) : download(file);
  };
})();
