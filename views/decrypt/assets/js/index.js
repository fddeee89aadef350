// Starts Decrypt's own script.

import { delegate, formOf, query, queryAll, queryFields } from 'static/js/dom.js';
import { beforePost } from 'static/js/outbox.js';
import { nowAndAfterPush } from 'static/js/pushes.js';
import { liveElement } from 'static/js/room.js';
import { enableDigitKeys } from './digit-keys.js';
import { watchDigits } from './digits.js';
import './scenes.js';

/** @import { Post } from 'static/js/outbox.js' */

/** @param {Post} post */
function preparePost(post) {
  const { form, body } = post;
  if (form.matches('.write')) {
    // Clues that are on the page already are no loss if they come too late.
    const first = String(body.get('clue1')).trim();
    post.isRedundant = () => queryAll('[data-clue]').some((shown) => shown.dataset.clue === first);
  } else if (form.matches('.pin')) {
    // A note's field closes at once, or on a slow link it would take what is meant for the next column.
    // Leaving the field may submit it again, which is ignored once this post is in the outbox.
    queueMicrotask(() => query(':focus', form)?.blur());
  }
}

/**
 * Enter in the last guess at a keyword goes on to the button, which asks for a confirmation.
 * @param {HTMLInputElement} field
 * @param {KeyboardEvent} event
 */
function focusButtonOnEnter(field, event) {
  if (event.key === 'Enter') {
    event.preventDefault();
    query('summary', formOf(field))?.focus();
  }
}

/** The id of the element that holds the clues that are out, if any are. */
let cluesOut = '';

/** New clues bring their own sheet to the front, whichever the player had flipped to. */
function flipBackForNewClues() {
  const out = query('.answering:not([hidden])')?.id ?? '';
  for (const flip of queryFields('#flip')) {
    flip.checked = flip.checked && out === cluesOut;
  }
  cluesOut = out;
}

if (liveElement) {
  beforePost(preparePost);
  nowAndAfterPush(flipBackForNewClues);
  watchDigits();
  enableDigitKeys();
  delegate('keydown', '.name-them [enterkeyhint=done]', focusButtonOnEnter);
}
