// The second tap of a double tap may land on what the first one changed: "Take over" where "Hand over" was.

const DOUBLE_TAP_MS = 400;

let lastPointerWasTouch = false;

/** @type {number | null} when the last click came, if it was on a button that sends a form */
let lastSendingTapAt = null;

function ignoreDoubleTaps() {
  document.addEventListener('pointerdown', (event) => {
    lastPointerWasTouch = event.pointerType === 'touch';
  });
  window.addEventListener('click', cancelSecondTap, { capture: true });
}

/** @param {MouseEvent} event its detail counts a mouse's clicks in a row, and is 0 for the keyboard */
function cancelSecondTap(event) {
  const sendsForm = event.detail > 0 && targetOf(event).closest('[data-action] button') !== null;
  const mayBeSecond = lastPointerWasTouch || event.detail > 1;
  const isSoonAfter = lastSendingTapAt !== null && event.timeStamp - lastSendingTapAt < DOUBLE_TAP_MS;
  if (sendsForm && mayBeSecond && isSoonAfter) {
    event.preventDefault();
  }
  lastSendingTapAt = sendsForm ? event.timeStamp : null;
}
