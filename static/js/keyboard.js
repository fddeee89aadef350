// Typing on a phone.

import { delegate, formOf, mustQuery, queryFields, targetOf } from './dom.js';

/** A browser's toolbars come and go as the player scrolls, and take less than this. */
const SMALLEST_KEYBOARD_PX = 140;

/** What browsers report for any key that an input method has handled. */
const INPUT_METHOD_KEY_CODE = 229;

/** The viewport's height before a keyboard took its share, which may happen in several steps. */
let heightWithoutKeyboard = 0;

/** In an input method, Enter accepts the word being composed and Escape drops it. Neither is meant for the page. */
export function leaveKeysToInputMethod() {
  window.addEventListener('keydown', ignoreComposingKey, { capture: true });
}

/** @param {KeyboardEvent} event */
function ignoreComposingKey(event) {
  if (!event.isComposing && event.keyCode !== INPUT_METHOD_KEY_CODE) {
    return;
  }
  event.stopPropagation();
  // Safari ends the composition before it reports the key, which could then send the form.
  if (event.key === 'Enter' && !event.isComposing && targetOf(event).matches('input')) {
    event.preventDefault();
  }
}

/** Enter in one field goes on to the next, as the key's label promises. */
export function enableEnterForNextField() {
  delegate('keydown', '[enterkeyhint=next]', focusNextFieldOnEnter);
}

/**
 * @param {HTMLInputElement} field
 * @param {KeyboardEvent} event
 */
function focusNextFieldOnEnter(field, event) {
  if (event.key !== 'Enter') {
    return;
  }
  event.preventDefault();
  const fields = queryFields('input[enterkeyhint]', formOf(field));
  fields[fields.indexOf(field) + 1].focus();
}

/** The on-screen keyboard must cover neither the field nor its button. */
export function keepFieldAboveKeyboard() {
  // Asking for the viewport forces a layout, which would slow the page's load. Adding a listener again does nothing.
  document.addEventListener('focusin', () => {
    heightWithoutKeyboard = viewportHeight();
    window.visualViewport?.addEventListener('resize', noteViewportResize);
  });
}

/** Returns the visible height in a unit that zooming in does not change. */
function viewportHeight() {
  const { height = 0, scale = 1 } = window.visualViewport ?? {};
  return height * scale;
}

function noteViewportResize() {
  const height = viewportHeight();
  const hasKeyboardOpened = heightWithoutKeyboard - height > SMALLEST_KEYBOARD_PX;
  heightWithoutKeyboard = hasKeyboardOpened ? height : Math.max(heightWithoutKeyboard, height);
  if (hasKeyboardOpened) {
    revealFocusedField();
  }
}

function revealFocusedField() {
  const field = document.activeElement;
  // Every field for a player's own words has a "dir".
  if (!field?.matches('input[dir], textarea')) {
    return;
  }
  mustQuery('button', formOf(field)).scrollIntoView({ block: 'nearest' });
  // Last, so that the field wins where the two do not fit.
  field.scrollIntoView({ block: 'nearest' });
}
