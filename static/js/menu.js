// The menu is a <details>, which opens by itself. This closes it as people expect of a menu.

function enableClosingMenu() {
  document.addEventListener('keydown', closeMenuOnEscape);
  document.addEventListener('focusin', closeMenuFromOutside);
  document.addEventListener('click', closeMenuFromOutside);
}

/** @param {KeyboardEvent} event */
function closeMenuOnEscape(event) {
  if (event.key === 'Escape') {
    closeMenu();
  }
}

/** @param {Event} event */
function closeMenuFromOutside(event) {
  if (!targetOf(event).closest('#menu')) {
    closeMenu();
  }
}

function closeMenu() {
  const menu = query('#menu[open]');
  if (!menu) {
    return;
  }
  // The focus would be lost with the item that has it.
  if (menu.contains(document.activeElement)) {
    mustQuery('summary', menu).focus();
  }
  for (const fold of [menu, ...queryAll('[open]', menu)]) {
    fold.removeAttribute('open');
  }
}
