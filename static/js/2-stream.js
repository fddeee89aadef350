// Keeps the stream alive, and says so when it is not.
let connection, pushes = 0, heard = Date.now(), lostAt = 0, focused;
const reconnect = () => connection?.reader?.cancel().catch(() => {});

if (live) {
  // After a refused post without htmx, a reload must not post again.
  history.replaceState(null, '', room);
  const banner = $('#offline');
  const lost = () => { lostAt ||= Date.now(); };
  on('htmx:sse:error', lost);
  on('htmx:sse:before:connection', event => { connection = event.detail.connection; if (!document.hidden) lost(); });
  on('htmx:finally:request', event => { if (event.target === live && !event.detail.ctx.response?.raw.ok) lost(); });
  on('htmx:sse:before:message', () => { focused = document.activeElement; });
  on('htmx:sse:after:message', event => {
    heard = Date.now();
    lostAt = 0;
    banner.textContent = '';
    if (event.detail.message.event) return;
    pushes++;
    painters.forEach(painter => painter());
    // An update never takes the focus, but it may remove the control that had it.
    if (!focused.isConnected) $('#status')?.focus({preventScroll: true});
  });

  // A dead connection looks like a quiet one, so the server pings every 15 seconds.
  setInterval(() => {
    if (document.hidden || !live.isConnected) return;
    if (Date.now() - heard > 35000) { heard = Date.now(); lost(); reconnect(); }
    if (lostAt && Date.now() - lostAt > 2000 && !banner.textContent) banner.textContent = banner.dataset.text;
  }, 1000);
  addEventListener('offline', lost);
  addEventListener('online', reconnect);

  // A flat battery closes no socket, so being here takes saying so.
  const beat = () => {
    if (!document.hidden && $('#menu')) fetch(room + '/beat', {method: 'POST'}).catch(() => {});
  };
  setInterval(beat, 10000);
  on('visibilitychange', () => { heard = Date.now(); lostAt = 0; beat(); });
}
