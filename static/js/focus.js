// A push never takes the focus, but it may remove the control that had it. The status line then gets it.

function rescueFocusAfterPush() {
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener('htmx:sse:before:message', () => {
    focused = document.activeElement;
  });
  nowAndAfterPush(() => {
    if (focused && !focused.isConnected) {
      query('#status')?.focus({ preventScroll: true });
    }
  });
}
