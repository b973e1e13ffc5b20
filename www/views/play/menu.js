// The rarer actions, under More.

import { byId } from "../../ui/dom.js";

export function startMenu() {
  const [opener, menu] = [byId("more"), byId("menu")];

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (!isOpen && menu.contains(document.activeElement)) opener.focus();
    menu.hidden = !isOpen;
    opener.ariaExpanded = String(isOpen);
  }

  opener.onclick = () => setOpen(menu.hidden !== false);
  // Before the action, so that a dialog gives the focus back to More. Redo is often wanted again.
  menu.addEventListener("click", ({ target }) => target === byId("redo") || setOpen(false), { capture: true });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!menu.hidden && target !== opener && !menu.contains(/** @type {Node} */ (target))) setOpen(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}
