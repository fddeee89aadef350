// Takes a form from htmx to the outbox, and tidies it once its post is accepted.

import { delegate } from './dom.js';
import { clearSentText } from './kept-text.js';
import { closeMenus } from './menu.js';
import { clearRefusals, showRefusal } from './messages.js';
import { addToOutbox, outbox } from './outbox.js';
import { forgetChosenPerson, nobodyChosenRefusal } from './person-choice.js';
import { fileFieldOf, oversizeFileRefusal } from './upload.js';

/** @import { Post } from './outbox.js' */
/** @import { Answer } from './request.js' */

export function postFormsThroughOutbox() {
  document.addEventListener('htmx:config:request', postForm);
}

/** A form with "data-aside" holds a note and not a move, and is saved as it changes. */
export function saveNotesOnChange() {
  delegate('change', 'form[data-aside]', (/** @type {HTMLFormElement} */ form) => form.requestSubmit());
}

/** @param {DocumentEventMap['htmx:config:request']} event */
function postForm(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) {
    return;
  }
  event.preventDefault();
  const { action, body: fields } = event.detail.ctx.request;
  const encoded = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const values = encoded.toString();
  // Forms that stand together act on the same step.
  const earlier = outbox.filter((post) => post.form.parentElement === form.parentElement && !post.choice);
  const latest = earlier[earlier.length - 1];
  // A second tap must not be sent, and refused, while the first is on its way.
  // The first one's push may come before its answer, and clear what was chosen.
  if (latest?.form === form && (latest.values === values || hasNothingChosen(form))) {
    return;
  }
  clearRefusals(form);
  const refusal = oversizeFileRefusal(form) ?? nobodyChosenRefusal(form);
  if (refusal) {
    showRefusal(form, refusal);
    return;
  }
  const isMove = !form.matches('[data-aside]');
  const followsOwnMove = isMove && earlier.some((post) => post.body.get('step') === fields.get('step'));
  addToOutbox({ form, url: action, body: fileFieldOf(form) ? fields : encoded, values, followsOwnMove });
}

/** @param {HTMLFormElement} form */
function hasNothingChosen(form) {
  const choices = [...form.elements].filter((control) => control.matches('[type=radio]'));
  return choices.length > 0 && !choices.some((choice) => choice.matches(':checked'));
}

/**
 * @param {Post} post
 * @param {Answer} answer
 */
export function finishAcceptedPost({ form, body }, answer) {
  clearSentText(form, body);
  forgetChosenPerson(form);
  if (form.closest('#menu')) {
    closeMenus();
  }
  const nextPage = answer.headers.get('HX-Redirect');
  if (nextPage) {
    location.assign(nextPage);
  }
}
