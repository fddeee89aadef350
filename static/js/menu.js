// The menu and the help are each a <details>, which opens by itself. This closes them as people expect of a menu.

import { mustQuery, queryAll, targetOf } from './dom.js';

export function enableClosingMenus() {
  document.addEventListener('keydown', closeMenusOnEscape);
  document.addEventListener('focusin', closeMenusFromOutside);
  document.addEventListener('click', closeMenusFromOutside);
}

/** @param {KeyboardEvent} event */
function closeMenusOnEscape(event) {
  if (event.key === 'Escape') {
    closeMenus();
  }
}

/** @param {Event} event */
function closeMenusFromOutside(event) {
  closeMenus(targetOf(event));
}

/** @param {Element | null} inUse the menu that holds it stays open */
export function closeMenus(inUse = null) {
  for (const menu of queryAll('#menu[open], #help[open]').filter((open) => !open.contains(inUse))) {
    // The focus would be lost with the item that has it.
    if (menu.contains(document.activeElement)) {
      mustQuery('summary', menu).focus();
    }
    for (const fold of [menu, ...queryAll('[open]', menu)]) {
      fold.removeAttribute('open');
    }
  }
}
