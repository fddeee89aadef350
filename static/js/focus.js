// A push never takes the focus, but it may remove or disable the control that had it.

import { query } from './dom.js';
import { beforePush, nowAndAfterPush } from './pushes.js';

export function rescueFocusAfterPush() {
  /** @type {Element | null} */
  let focused = null;
  beforePush(() => {
    focused = document.activeElement;
  });
  nowAndAfterPush(() => {
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
      successorOf(focused)?.focus({ preventScroll: true });
    }
  });
}

/**
 * The focus stays in a group of radio buttons while one is left to choose, and otherwise goes to the status line.
 * @param {Element} focused
 */
function successorOf(focused) {
  const name = focused.matches('[type=radio][id]') && focused.getAttribute('name');
  const sibling = name ? (query(`#${focused.id} ~ :enabled`) ?? query(`[name="${name}"]:enabled`)) : null;
  return sibling ?? query('#status');
}
