// Turns notifications on, on a person's own page. Where the browser cannot, it shows what would help.
// No other page needs this, so it is not part of app.js.

(() => {
  const form = /** @type {HTMLFormElement} */ (document.querySelector('form[data-push-key]'));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector('button'));
  const { pushKey = '', worker = '', endpoint: storedEndpoint } = form.dataset;

  /** @param {string} name of the one hint to show, or empty for none */
  function showHint(name) {
    for (const hint of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-hint]'))) {
      hint.hidden = hint.dataset.hint !== name;
    }
  }

  /** @returns {string} the hint that says why this browser cannot subscribe, or empty if it can */
  function obstacle() {
    if (!window.isSecureContext) {
      return 'insecure';
    }
    if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
      // On an iPhone or iPad this is false in a browser, and true in the Home Screen app.
      return 'standalone' in navigator && !navigator.standalone ? 'install' : 'unsupported';
    }
    return Notification.permission === 'denied' ? 'denied' : '';
  }

  async function subscribe() {
    // Safari asks only while the tap is being handled, so this comes before anything that waits.
    if ((await Notification.requestPermission()) !== 'granted') {
      showHint('denied');
      return;
    }
    await navigator.serviceWorker.register(worker);
    const { pushManager } = await navigator.serviceWorker.ready;
    // An earlier subscription may have been ended by its service, or made with another server's key.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
    const { endpoint, keys } = subscription.toJSON();
    for (const [name, value] of Object.entries({ endpoint, p256dh: keys?.p256dh, auth: keys?.auth })) {
      /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = value ?? '';
    }
    form.submit();
  }

  /** The server may hold a subscription that this browser has since dropped. */
  async function isSubscribed() {
    const registration = await navigator.serviceWorker.getRegistration(worker);
    const subscription = await registration?.pushManager.getSubscription();
    return subscription?.endpoint === storedEndpoint;
  }

  async function start() {
    const hint = obstacle();
    showHint(hint);
    const isOn = !hint && (await isSubscribed().catch(() => false));
    form.hidden = isOn || Boolean(hint);
    document.querySelector('form[data-action="notify-off"] p')?.toggleAttribute('hidden', !isOn);
  }

  button.addEventListener('click', async () => {
    button.disabled = true;
    await subscribe().catch(() => showHint('failed'));
    button.disabled = false;
  });
  start();
})();
