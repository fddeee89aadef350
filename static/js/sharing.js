// The buttons that copy and share a link. Plain HTTP has neither a clipboard nor a share sheet.

function enableSharing() {
  // The stylesheet hides the share button without this class.
  document.documentElement.classList.toggle('can-share', Boolean(navigator.share));
  delegate('click', 'button[data-copy]', copyLink);
  delegate('click', 'button[data-share]', shareLink);
}

/**
 * @param {HTMLElement} button
 * @param {string} selector
 */
function besideButton(button, selector) {
  return mustQuery(selector, /** @type {HTMLElement} */ (button.parentElement));
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  const link = besideButton(button, '[data-link]');
  const status = besideButton(button, '[role=status]');
  const isCopied = await copyTextOf(link);
  status.textContent = (isCopied ? button.dataset.done : button.dataset.manual) ?? '';
}

/**
 * Leaves the text selected, so that the player can copy it if the browser will not.
 * @param {HTMLElement} element
 * @returns {Promise<boolean>} whether it was copied
 */
async function copyTextOf(element) {
  getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // The old way copies the selection, and needs no secure connection.
    return document.execCommand('copy');
  }
}

/** @param {HTMLElement} button its attribute says if the link is part of a text */
function shareLink(button) {
  navigator.share({ [button.dataset.share || 'url']: besideButton(button, '[data-link]').textContent }).catch(() => {
    // The player closed the sheet.
  });
}
