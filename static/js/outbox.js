// Everything that this phone tells the room goes through here: moves, notes and options. Posts leave in order,
// one at a time, and each is sent again until it is answered. A repeat is safe, since it names its match and step.
// A post that fails takes with it the later ones that depended on it.

import { busyForms, clearBusy, markBusy } from './busy.js';
import { isStreamWorking } from './connection.js';
import { fieldValue } from './dom.js';
import { clearNotice, clearStillTrying, showStillTrying } from './messages.js';
import { POLL_INTERVAL_MS, poll } from './polling.js';
import { finishAcceptedPost } from './posting.js';
import { nowAndAfterPush, pushCount } from './pushes.js';
import {
  explainFailedPost,
  HTTP_NO_CONTENT,
  HTTP_SERVER_ERROR,
  HTTP_UNPROCESSABLE,
  mayHaveCounted,
  refusalIn,
} from './refusals.js';
import { askServer, pause } from './request.js';
import { fileFieldOf, UPLOAD_TIMEOUT_MS } from './upload.js';

/** @import { Choice } from './choices.js' */
/** @import { Answer } from './request.js' */

const POST_TIMEOUT_MS = 8000;
const RETRY_INTERVAL_MS = 500;

/** After this long, the player may no longer mean it. The post is dropped, and its control goes back. */
const GIVE_UP_MS = 60_000;

/** An accepted post that the page does not show within this time means that the stream is behind. */
const PUSH_DEADLINE_MS = 1000;

/** Notes, chat and pointing depend on no other post, and no other post depends on them. */
const INDEPENDENT_FORMS = '[data-aside], [data-action=chat], [data-action=say], [data-action=point]';

/**
 * @typedef {object} Post
 * @property {HTMLFormElement} form
 * @property {string} url
 * @property {PostedValues} body
 * @property {Choice} [choice] set if it carries one control's new value, and not the whole form
 * @property {() => boolean} [isShown] says if the page shows its effect; without this, any later push does
 * @property {() => boolean} [isRedundant] says, when it is refused as late, if the page shows all that it held
 * @property {string} [values] of a whole form, encoded, to recognise a second tap
 * @property {boolean} [followsOwnMove] it was made before the page showed an earlier post for the same step
 * @property {boolean} [isInDoubt] a try went unanswered, and may have counted
 * @property {boolean} [isAccepted]
 * @property {number} [pushCountAtSend]
 */

/** @type {Post[]} from the tap until the page shows the effect, oldest first */
export let outbox = [];

/** Settles once the latest post has had its answer. */
let latestDelivery = Promise.resolve();

/** @type {((post: Post) => void)[]} */
const postListeners = [];

/** @type {(() => void)[]} */
const outboxListeners = [];

export function dropPostsOnceShown() {
  nowAndAfterPush(dropShownPosts);
}

/** @param {(post: Post) => void} listener is given each new post, and may set its isShown and isRedundant */
export function beforePost(listener) {
  postListeners.push(listener);
}

/** @param {() => void} listener is called now, whenever the outbox changes, and after every push */
export function watchOutbox(listener) {
  outboxListeners.push(listener);
  listener();
}

/** @param {Post} post */
export function addToOutbox(post) {
  const giveUpAt = Date.now() + GIVE_UP_MS;
  const send = () => deliver(post, giveUpAt);
  for (const listener of postListeners) {
    listener(post);
  }
  clearNotice();
  setOutbox([...outbox, post]);
  latestDelivery = latestDelivery.then(send, send);
}

/** @param {Post[]} posts */
function setOutbox(posts) {
  outbox = posts;
  busyForms().forEach(clearBusy);
  for (const post of outbox) {
    if (!post.choice) {
      markBusy(post.form);
    }
  }
  for (const listener of outboxListeners) {
    listener();
  }
}

/** @param {Post} post */
function dropPost(post) {
  setOutbox(outbox.filter((other) => other !== post));
}

/** A page that shows one post's effect has had that of all before it. */
function dropShownPosts() {
  setOutbox(outbox.slice(outbox.map(isEffectShown).lastIndexOf(true) + 1));
}

/** @param {Post} post the push may come before its answer or after it */
function isEffectShown({ isAccepted = false, isShown, pushCountAtSend = 0 }) {
  return isAccepted && (isShown ? isShown() : pushCount > pushCountAtSend);
}

/**
 * @param {Post} post
 * @param {number} giveUpAt
 */
async function deliver(post, giveUpAt) {
  if (!outbox.includes(post)) {
    return; // It was dropped with an earlier post.
  }
  if (post.followsOwnMove) {
    await takeCurrentStep(post, giveUpAt);
  }
  post.pushCountAtSend = pushCount;
  const answer = await tryUntil(post, giveUpAt);
  clearStillTrying();
  if (answer?.status === HTTP_NO_CONTENT) {
    post.isAccepted = true;
    finishAcceptedPost(post, answer);
    awaitEffect(post);
  } else if (answer && (await mayHaveCounted(post, answer))) {
    dropPost(post);
  } else {
    const dependents = dependentsOf(post, answer);
    explainFailedPost(post, answer, dependents.length > 0);
    [post, ...dependents].forEach(dropPost);
  }
}

/**
 * The time is checked before every try, since a post may have waited behind others, or the phone may have slept.
 * @param {Post} post
 * @param {number} giveUpAt
 */
async function tryUntil(post, giveUpAt) {
  while (Date.now() < giveUpAt) {
    const answer = await tryPost(post);
    if (answer) {
      return answer;
    }
    post.isInDoubt = true;
    showStillTrying();
    await pause(RETRY_INTERVAL_MS);
  }
  return null;
}

/**
 * Returns the waiting posts that were made in the belief that this one would count, such as Start after an option.
 * @param {Post} failed
 * @param {Answer | null} answer
 */
function dependentsOf(failed, answer) {
  if (failed.form.matches(INDEPENDENT_FORMS)) {
    return [];
  }
  const later = outbox.slice(outbox.indexOf(failed) + 1).filter(({ form }) => !form.matches(INDEPENDENT_FORMS));
  // A form that was sent again has corrected its own mistake.
  const isCorrected = answer?.status === HTTP_UNPROCESSABLE && later[0]?.form === failed.form;
  return isCorrected ? [] : later;
}

/**
 * A second move on a slow link was made for the step that the first has ended. A form lasts for one turn, so if it
 * is still there, the player may go on. If not, it keeps its old step and the post is refused.
 * @param {Post} post
 * @param {number} giveUpAt
 */
async function takeCurrentStep({ form, body }, giveUpAt) {
  const mayBeBehind = () => form.isConnected && fieldValue(form, 'step') === body.get('step');
  while (mayBeBehind() && Date.now() < giveUpAt) {
    if (await poll()) {
      break;
    }
    await pause(RETRY_INTERVAL_MS);
  }
  if (form.isConnected) {
    body.set('step', fieldValue(form, 'step'));
  }
}

/**
 * @param {Post} post
 * @returns {Promise<Answer | null>} null if the server itself has not answered
 */
async function tryPost({ form, url, body }) {
  const answer = await askServer(url, fileFieldOf(form) ? UPLOAD_TIMEOUT_MS : POST_TIMEOUT_MS, body);
  const isProxysError = answer && answer.status >= HTTP_SERVER_ERROR && !refusalIn(answer);
  return isProxysError ? null : answer;
}

/** @param {Post} post */
async function awaitEffect(post) {
  dropShownPosts();
  await pause(isStreamWorking() ? PUSH_DEADLINE_MS : 0);
  while (outbox.includes(post)) {
    if (await poll()) {
      dropPost(post);
    }
    await pause(POLL_INTERVAL_MS);
  }
}
