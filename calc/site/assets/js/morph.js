// @ts-check
// Changes an element into new markup in place, so that focus, the caret and open folds survive.
(() => {
  /** @param {Node} node */
  const keyOf = (node) =>
    node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : node.nodeName;

  /** @param {Element} old @param {Element} fresh */
  function copyAttributes(old, fresh) {
    for (const name of old.getAttributeNames()) {
      if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  }

  /** @param {Node} parent @param {Node} model */
  function copyChildren(parent, model) {
    const spare = [...parent.childNodes];
    const wanted = [...model.childNodes].map((fresh) => {
      const key = keyOf(fresh);
      const index = spare.findIndex((old) => keyOf(old) === key);
      if (index < 0) return fresh;
      const [old] = spare.splice(index, 1);
      if (old instanceof Element && fresh instanceof Element) {
        if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
        if (old.isEqualNode(fresh)) return old;
        copyAttributes(old, fresh);
        copyChildren(old, fresh);
      } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return old;
    });
    // Removing first leaves the rest in place: a node that is moved loses the focus.
    for (const old of spare) old.remove();
    let next = parent.firstChild;
    for (const node of wanted) {
      if (node === next) next = node.nextSibling;
      else parent.insertBefore(node, next);
    }
  }

  Wyrdlight.morph = (element, html) => {
    const template = document.createElement("template");
    template.innerHTML = html;
    copyChildren(element, template.content);
  };
})();
