// What a player is told of a post that was not accepted. A move that counted is never reported as refused.

import { query } from './dom.js';
import { noticeTexts, showNotice, showRefusal, untilGameMovesOn, untilPhaseEnds } from './messages.js';
import { poll } from './polling.js';

/** @import { Post } from './outbox.js' */
/** @import { Answer } from './request.js' */

export const HTTP_NO_CONTENT = 204;
const HTTP_FORBIDDEN = 403;
/** The form was drawn for a step that has passed. */
const HTTP_CONFLICT = 409;
export const HTTP_UNPROCESSABLE = 422;
export const HTTP_SERVER_ERROR = 500;

/**
 * @typedef {object} Refusal
 * @property {string} field empty if no one field is at fault
 * @property {string} text
 */

/**
 * @param {Answer} answer
 * @returns {Refusal | null} null for a proxy's own error page
 */
export function refusalIn(answer) {
  const line = query('[data-field]', new DOMParser().parseFromString(answer.text, 'text/html'));
  return line && { field: line.dataset.field ?? '', text: line.textContent };
}

/**
 * Says whether a refusal may be only that of a repeat. A page that is behind catches up first, both to tell and
 * because a message goes when the game moves on.
 * @param {Post} post
 * @param {Answer} answer
 */
export async function mayHaveCounted(post, answer) {
  const isTooLate = answer.status === HTTP_CONFLICT;
  if (!refusalIn(answer) || !(isTooLate || answer.status === HTTP_FORBIDDEN)) {
    return false;
  }
  await poll();
  return post.isInDoubt || (isTooLate && isNothingLost(post));
}

/**
 * @param {Post} post
 * @param {Answer | null} answer
 * @param {boolean} hasDependents later posts are dropped with it
 */
export function explainFailedPost(post, answer, hasDependents) {
  const refusal = answer && refusalIn(answer);
  const { failed, droppedAfter } = noticeTexts();
  const after = hasDependents ? ` ${droppedAfter}` : '';
  if (refusal) {
    showRefusal(post.form, { ...refusal, text: refusal.text + after });
  } else {
    // It outlasts the outage, since the player may have looked away. Later posts are lost even if this one counted.
    showNotice(failed + after, hasDependents ? untilPhaseEnds() : untilGameMovesOn());
  }
}

/**
 * A browser whose connection breaks may repeat a post by itself, and pass on only the refusal of the repeat.
 * So a late post is news only if it held something that the page does not show.
 * @param {Post} post
 */
function isNothingLost({ body, choice, isRedundant }) {
  const isBareButton = [...body.keys()].every((name) => name === 'match' || name === 'step');
  return Boolean(choice || isBareButton || isRedundant?.());
}
