// Keeps the screen on in a room, since a locked phone counts as away. Plain HTTP has no wake lock.

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

export function keepScreenAwake() {
  requestWakeLock();
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', requestWakeLock);
  // Safari grants it only after a tap.
  document.addEventListener('click', requestWakeLock);
}

async function requestWakeLock() {
  if (document.hidden || wakeLock?.released === false) {
    return;
  }
  try {
    wakeLock = await navigator.wakeLock?.request('screen');
  } catch {
    // A phone that is saving its battery may refuse.
  }
}
