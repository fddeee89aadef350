// Keeps the screen on in a room, since a locked phone counts as away. Plain HTTP has no wake lock.

function keepScreenAwake() {
  requestWakeLock();
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', requestWakeLock);
}

function requestWakeLock() {
  if (document.hidden) {
    return;
  }
  navigator.wakeLock?.request().catch(() => {
    // A phone that is saving its battery may refuse.
  });
}
