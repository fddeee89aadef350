// A push never takes the focus, but it may remove or disable the control that had it.

function rescueFocusAfterPush() {
  /** @type {Element | null} */
  let focused = null;
  beforePush(() => {
    focused = document.activeElement;
  });
  nowAndAfterPush(() => {
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
      (nextOpenCard(focused) ?? query('#status'))?.focus({ preventScroll: true });
    }
  });
}

/**
 * A guesser who may go on stays in the grid.
 * @param {Element} focused
 */
function nextOpenCard(focused) {
  if (!focused.matches('[name=card]')) {
    return null;
  }
  return query(`#${focused.id} ~ :enabled`) ?? query('[name=card]:enabled');
}
