// Keeps unsent text through a reload, and clears it once it is sent.
//
// Text is kept under its field's id, such as "chat-3-7-text", which names the form, match and turn.
// So old text never lands in a later turn.

import { delegate, queryFields } from './dom.js';
import { nowAndAfterPush } from './pushes.js';
import { roomPath } from './room.js';
import { loadStored, saveStored } from './storage.js';

const keptTextKey = `typed ${roomPath}`;

export const keptText = /** @type {Record<string, string>} */ (loadStored(keptTextKey) || {});

/** @type {WeakSet<HTMLInputElement>} A field is filled only when it first appears; after that it is the player's. */
export const restoredFields = new WeakSet();

export function keepUnsentText() {
  nowAndAfterPush(restoreKeptText);
  delegate('input', '[data-keep]', keepText);
  delegate('change', 'select[data-keep]', keepText);
}

function restoreKeptText() {
  for (const field of queryFields('[data-keep]')) {
    if (!restoredFields.has(field) && keptText[field.id]) {
      field.value = keptText[field.id];
    }
    restoredFields.add(field);
  }
}

/** @param {HTMLInputElement} field */
export function keepText(field) {
  forgetTextOfOtherMatches(matchOfField(field.id));
  keptText[field.id] = field.value;
  saveStored(keptTextKey, keptText);
}

/** @param {string} match */
function forgetTextOfOtherMatches(match) {
  for (const id of Object.keys(keptText)) {
    if (match && matchOfField(id) && matchOfField(id) !== match) {
      delete keptText[id];
    }
  }
}

/**
 * @param {string} id
 * @returns {string} nothing for a field that outlasts a deal, such as table talk's
 */
function matchOfField(id) {
  return id.match(/-(\d+)-/)?.[1] ?? '';
}

/**
 * Forgets what was sent, unless the player has typed on since. A field for one line after another is emptied too.
 * @param {HTMLFormElement} form
 * @param {PostedValues} sent
 */
export function clearSentText(form, sent) {
  for (const field of queryFields('[data-keep], [name=name], input[name=entry]', form)) {
    const sentText = String(sent.get(field.name));
    if (field.value !== sentText) {
      // The next line of chat was begun while this one was on its way.
      if (field.name === 'text' && field.value.startsWith(sentText)) {
        field.value = field.value.slice(sentText.length).trimStart();
        keepText(field);
      }
      continue;
    }
    if (field.matches('[name=text], [name=name], [name=entry]')) {
      field.value = '';
    }
    delete keptText[field.id];
    saveStored(keptTextKey, keptText);
  }
}
