// @ts-check
// Draws Python's HTML into a page's slots. Focus, half-typed text and open folds are kept.
Wyrdlight.fillSlots = (root, slots) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const typing = focused instanceof HTMLInputElement && focused.type === "text" ? focused : null;
  const [start, end] = [typing?.selectionStart ?? 0, typing?.selectionEnd ?? 0];
  for (const [slot, html] of Object.entries(slots)) {
    const wanted = document.createElement("template");
    wanted.innerHTML = `<div>${html}</div>`;
    const holder = /** @type {Element} */ (root.querySelector(`[data-slot="${slot}"]`));
    morphdom(holder, wanted.content, {
      childrenOnly: true,
      // A key must be the only one of its element's kind in its slot.
      getNodeKey: (node) =>
        node.id || (node.hasAttribute?.("data-key") ? node.nodeName + node.dataset.key : undefined),
      onBeforeElUpdated(from, to) {
        if (from instanceof HTMLDetailsElement && from.open) to.setAttribute("open", "");
        if (from === typing && to instanceof HTMLInputElement) to.value = typing.value;
        return !from.isEqualNode(to);
      },
    });
  }
  // An element loses the focus when it is moved to make room for a new one.
  if (focused === document.activeElement || !focused.isConnected) return;
  focused.focus({ preventScroll: true });
  typing?.setSelectionRange(start, end);
};
