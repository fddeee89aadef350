// Tells the server that this player is still here. A flat battery closes no socket, so being here takes saying so.

const HEARTBEAT_INTERVAL_MS = 10_000;

function startHeartbeat() {
  setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS);
  document.addEventListener('visibilitychange', sendHeartbeat);
}

function sendHeartbeat() {
  // The television and a visitor at the door have no menu, and no seat to keep.
  if (document.hidden || !query('#menu')) {
    return;
  }
  fetch(`${roomPath}/beat`, { method: 'POST' }).catch(() => {
    // Another follows, and connection.js reports a lost connection.
  });
}
