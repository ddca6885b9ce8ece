// @ts-check
// Hands a roster's file or pasted text to the importers.
Wyrdlight.readFile = (file, how, most) =>
  new Promise((resolve, reject) => {
    if (file.size > most) {
      throw new Error(`${file.name} is over ${most / 1e6} MB, so it was not opened.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader[how](file);
  });

Wyrdlight.rosterImport = (root, listener) => {
  /** @param {HTMLElement} control @param {object | Promise<object>} source */
  async function read(control, source) {
    listener.reading();
    try {
      const request = { op: "roster", rules: listener.rules(), ...(await source) };
      const { result, error } = await Wyrdlight.python.call(request);
      if (error) throw new Error(error.message);
      await listener.read(result, Number(control.dataset.replaces ?? 0), await source);
      if (control instanceof HTMLFormElement) control.reset();
    } catch (error) {
      listener.failed(error instanceof Error ? error.message : String(error));
    }
  }

  /** @param {File} file */
  async function contentOf(file) {
    const url = await Wyrdlight.readFile(file, "readAsDataURL", Number(root.dataset.maxRoster));
    return { base64: url.split(",")[1] ?? "", filename: file.name };
  }

  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.matches("[data-roster]")) return;
    const [file] = target.files ?? [];
    target.value = "";
    if (file) read(target, contentOf(file));
  });
  root.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[data-roster]")) return;
    event.preventDefault();
    read(form, { text: new FormData(form).get("text") });
  });
};
