// Follows a form's post from the tap to the push that shows its effect. The answer to a post only accepts or refuses.

/** An accepted post that brings no push within this time means that the stream is dead. */
const PUSH_DEADLINE_MS = 2000;

/** The status of a refusal because the form was drawn for a step that has passed. */
const HTTP_CONFLICT = 409;

/**
 * @typedef {object} Post
 * @property {string} body its values, encoded, to recognise a repeat
 * @property {number} pushCountAtSend
 * @property {boolean} isAccepted
 */

/** @type {WeakMap<HTMLFormElement, Post>} */
const latestPosts = new WeakMap();

function followPosts() {
  document.addEventListener('htmx:config:request', beginPost);
  nowAndAfterPush(releaseAcceptedForms);
}

/** @param {DocumentEventMap['htmx:config:request']} event */
function beginPost(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.action) {
    return;
  }
  const context = event.detail.ctx;
  const body = encodeValues(context.request.body);
  // A second tap must not be sent, and refused, while the first is on its way.
  if (isBusy(form) && latestPosts.get(form)?.body === body) {
    event.preventDefault();
    return;
  }
  clearRefusals(form);
  clearNotice();
  const fileRefusal = oversizeFileRefusal(form);
  if (fileRefusal !== null) {
    showRefusal(form, 'words', fileRefusal);
    event.preventDefault();
    return;
  }
  if (fileFieldOf(form)) {
    context.request.timeout = UPLOAD_TIMEOUT_MS;
  }
  latestPosts.set(form, { body, pushCountAtSend: pushCount, isAccepted: false });
  markBusy(form);
  // The form may be gone from the page by the time its answer comes, and htmx's events with it.
  context.fetch = (url, options) => sendPost(form, url, options);
}

/** @param {FormData} values */
function encodeValues(values) {
  return new URLSearchParams([...values].map(([name, value]) => [name, String(value)])).toString();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} url
 * @param {RequestInit & {body: PostedValues}} options
 */
async function sendPost(form, url, options) {
  const response = await fetch(url, options).catch((error) => {
    handleUnansweredPost(form);
    throw error;
  });
  if (response.ok) {
    handleAcceptedPost(form, options.body);
  } else {
    // htmx reads the body too.
    await handleRefusedPost(form, response.clone());
  }
  return response;
}

/** @param {HTMLFormElement} form */
function handleUnansweredPost(form) {
  clearBusy(form);
  showNotice(noAnswerText());
}

/**
 * @param {HTMLFormElement} form
 * @param {Response} response
 */
async function handleRefusedPost(form, response) {
  const answer = new DOMParser().parseFromString(await response.text(), 'text/html');
  // A proxy's own error page has no such line.
  const refusal = query('[data-field]', answer);
  showRefusal(form, refusal?.dataset.field ?? '', refusal?.textContent || noAnswerText());
  if (response.status === HTTP_CONFLICT) {
    reconnectStream();
  }
  clearBusy(form);
}

/**
 * @param {HTMLFormElement} form
 * @param {PostedValues} sent
 */
function handleAcceptedPost(form, sent) {
  clearSentText(form, sent);
  clearSentCard(form, sent);
  if (form.closest('#menu')) {
    closeMenu();
  }
  echoChoices();
  expectPush(form);
}

/**
 * Keeps the form busy until the page shows what it did. The push may come before the answer or after it.
 * @param {HTMLFormElement} form
 */
function expectPush(form) {
  const post = /** @type {Post} */ (latestPosts.get(form));
  post.isAccepted = true;
  if (pushCount > post.pushCountAtSend) {
    clearBusy(form);
    return;
  }
  setTimeout(() => {
    if (pushCount === post.pushCountAtSend) {
      clearBusy(form);
      reconnectStream();
    }
  }, PUSH_DEADLINE_MS);
}

function releaseAcceptedForms() {
  for (const form of busyForms()) {
    if (latestPosts.get(form)?.isAccepted) {
      clearBusy(form);
    }
  }
}
