// @ts-check
// Turns touches, drags and keys on the darkness map's board into actions for Python.
Wyrdlight.mapBoard = (root, act) => {
  const REACH_PX = 26;
  const SLOP_PX = 5;
  /** @type {Record<string, number[]>} */
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /** @type {MapDrag | null} */
  let drag = null;
  let drags = 0;

  const board = () => /** @type {SVGSVGElement} */ (root.querySelector("#mp-board"));
  /** @param {Element} handle */
  const named = (handle) => ({
    piece: Number(handle.getAttribute("data-piece")),
    handle: handle.getAttribute("data-handle"),
  });

  /** @param {Element} handle */
  function centre(handle) {
    const box = (handle.querySelector(".mp-grip") ?? handle).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Fingers are wider than pieces, so the nearest wins, not the topmost. */
  function handleAt(/** @type {PointerEvent} */ event) {
    const away = (/** @type {Element} */ handle) =>
      Math.hypot(centre(handle).x - event.clientX, centre(handle).y - event.clientY);
    const handles = [...board().querySelectorAll("[data-handle]")].reverse();
    const [nearest] = handles.sort((one, other) => away(one) - away(other));
    if (nearest && away(nearest) <= REACH_PX) return nearest;
    const wall = /** @type {Element} */ (event.target).getAttribute("data-for");
    return wall ? document.getElementById(wall) : null;
  }

  /** Keep the piece under the finger, however far behind Python is. */
  function follow() {
    const holder = drag?.at && document.getElementById(drag.id)?.parentElement;
    if (!drag?.at || !holder) return;
    holder.setAttribute("x", `${100 * drag.at.x}%`);
    holder.setAttribute("y", `${100 * drag.at.y}%`);
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary || !board().contains(/** @type {Node} */ (event.target))) {
      return;
    }
    const handle = handleAt(event);
    if (!handle) return;
    const from = { x: event.clientX, y: event.clientY };
    drag = { id: handle.id, ...named(handle), from, held: centre(handle), at: null };
    drags += 1;
    board().setPointerCapture(event.pointerId);
    event.preventDefault();
    /** @type {HTMLElement} */ (handle).focus({ preventScroll: true });
  });

  root.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.from.x, event.clientY - drag.from.y];
    if (!drag.at && Math.hypot(across, down) < SLOP_PX) return;
    const box = board().getBoundingClientRect();
    const share = (/** @type {number} */ part) => Math.min(Math.max(part, 0), 1);
    drag.at = {
      x: share((drag.held.x + across - box.x) / box.width),
      y: share((drag.held.y + down - box.y) / box.height),
    };
    follow();
    act({ do: "drag", piece: drag.piece, handle: drag.handle, ...drag.at, gesture: `drag ${drags}` });
  });

  for (const type of ["pointerup", "pointercancel"]) {
    root.addEventListener(type, () => {
      if (drag?.at) act({ do: "draw" });
      else if (drag && type === "pointerup") act({ do: "select", piece: drag.piece });
      drag = null;
    });
  }

  // A finger on a piece drags it. Anywhere else on the board, it still scrolls the page.
  root.addEventListener("touchstart", (event) => drag && event.preventDefault(), {
    passive: false,
  });

  root.addEventListener("keydown", (event) => {
    const handle = /** @type {Element} */ (event.target).closest("[data-handle]");
    if (!handle || event.altKey || event.ctrlKey || event.metaKey) return;
    const { piece } = named(handle);
    if (event.key in ARROWS) {
      const [x, y] = ARROWS[event.key];
      act({ do: "nudge", ...named(handle), x, y, far: event.shiftKey });
    } else if (event.key === "Enter" || event.key === " ") act({ do: "select", piece });
    else if (event.key === "Delete" || event.key === "Backspace") {
      if (!event.repeat) act({ do: "remove", piece });
    } else return;
    event.preventDefault();
  });

  return { follow };
};
