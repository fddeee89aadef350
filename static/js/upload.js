// The file of a room's own words.

import { delegate, formOf } from './dom.js';

/** @import { Refusal } from './refusals.js' */

/** A large list takes a while on a phone's connection. */
export const UPLOAD_TIMEOUT_MS = 120_000;

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement | null}
 */
export function fileFieldOf(form) {
  return form.querySelector('input[type=file]');
}

/**
 * Spares the player an upload that the server would refuse.
 * @param {HTMLFormElement} form
 * @returns {Refusal | null} null if the file fits, or there is none
 */
export function oversizeFileRefusal(form) {
  const field = fileFieldOf(form);
  const file = field?.files?.[0];
  if (file && file.size > Number(field.dataset.max)) {
    return { field: 'words', text: field.dataset.tooBig ?? '' };
  }
  return null;
}

/** A chosen file is sent with whatever is typed, and a phone's own picker has no way to take it back. */
export function forgetFileOnTap() {
  delegate('click', '[data-forget-file]', (button) => {
    const field = fileFieldOf(formOf(button));
    if (field) {
      field.value = '';
    }
  });
}
