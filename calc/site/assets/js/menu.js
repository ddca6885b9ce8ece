// @ts-check
// The menu of a narrow screen. The page makes it a popover, which needs no script. But iOS 16 has
// no popovers, and until 18.3 a tap outside does not close one, so a script takes over.
(() => {
  const menu = /** @type {HTMLElement} */ (document.getElementById("wl-menu"));
  const button = /** @type {HTMLElement} */ (document.querySelector(".wl-menu-button"));
  const isOpen = () => menu.hasAttribute("data-open");

  /** @param {boolean} open */
  function show(open) {
    menu.toggleAttribute("data-open", open);
    button.setAttribute("aria-expanded", String(open));
  }

  /** @param {Event} event */
  function closeIfOutside(event) {
    const path = event.composedPath();
    if (isOpen() && !path.includes(menu) && !path.includes(button)) show(false);
  }

  menu.removeAttribute("popover");
  button.removeAttribute("popovertarget");
  button.setAttribute("aria-controls", menu.id);
  show(false);
  button.addEventListener("click", () => show(!isOpen()));
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, closeIfOutside);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    show(false);
    button.focus();
  });
  addEventListener("pagehide", () => show(false));
})();
