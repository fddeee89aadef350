// A side shares its prepared clue. A teammate's version replaces the form's whole content,
// unless the player has something there that the server does not hold yet.

import { query, queryFields, queryForm } from 'static/js/dom.js';
import { keepText, keptText } from 'static/js/kept-text.js';
import { outbox } from 'static/js/outbox.js';
import { beforePush, nowAndAfterPush } from 'static/js/pushes.js';

/**
 * @typedef {object} ClueForm the form as it was before a push
 * @property {string} id
 * @property {string} match
 * @property {string} drawn what the server had put in it
 * @property {FormData} entered
 * @property {boolean} isUnsent
 * @property {boolean} hadFocus
 */

/** @type {ClueForm | undefined} */
let before;

/** A word that was typed for an earlier clue. Until it is edited, it gives way to the side's. */
let leftOver = '';

export function shareClueWithSide() {
  beforePush(noteClueForm);
  nowAndAfterPush(settleClueForm);
}

function clueForm() {
  return queryForm('.in-sides #act form.give');
}

/** @param {HTMLFormElement} form */
function drawnIn(form) {
  const [word] = queryFields('[name=word]', form);
  const chosen = queryFields('[checked], [selected]', form).map((field) => field.value);
  return [word.defaultValue, ...chosen].join();
}

function noteClueForm() {
  const form = clueForm();
  before = undefined;
  if (form) {
    const [word] = queryFields('[name=word]', form);
    const entered = new FormData(form);
    const isTyped = Boolean(keptText[word.id]) && word.value !== leftOver;
    const isUnsent = isTyped || outbox.some((post) => post.form === form);
    const hadFocus = document.activeElement === word;
    before = { id: form.id, match: String(entered.get('match')), drawn: drawnIn(form), entered, isUnsent, hadFocus };
  }
}

function settleClueForm() {
  const form = clueForm();
  if (!form || !before || new FormData(form).get('match') !== before.match) {
    return;
  }
  if (form.id !== before.id) {
    carryOver(form, before);
  } else if (before.isUnsent) {
    if (drawnIn(form) !== before.drawn) {
      refill(form, before.entered);
    }
  } else if (drawnIn(form) !== before.drawn) {
    form.reset();
    delete keptText[queryFields('[name=word]', form)[0].id];
    delete keptText[`${form.id}-number-marks`];
  }
}

/**
 * The side's clue has been given. If a teammate sent another, what the player was typing begins the next one.
 * @param {HTMLFormElement} form
 * @param {ClueForm} old
 */
function carryOver(form, old) {
  const typed = String(old.entered.get('word')).trim();
  if (old.isUnsent && typed && typed !== query('.clue')?.dataset.clue) {
    const [word] = queryFields('[name=word]', form);
    refill(form, old.entered);
    keepText(word);
    leftOver = word.value;
    if (old.hadFocus) {
      word.focus({ preventScroll: true });
    }
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} entered
 */
function refill(form, entered) {
  for (const field of queryFields('[name=word], [name=number]', form)) {
    const value = String(entered.get(field.name));
    if (field.value !== value) {
      field.value = value;
    }
  }
  for (const box of queryFields('[name=meant]', form)) {
    box.checked = entered.getAll('meant').includes(box.value);
  }
}
