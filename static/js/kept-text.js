// Keeps unsent text through a reload, and clears it once it is sent.
//
// Text is kept under its field's id, such as "clues-3-7-clue1", which names the form, match and turn.
// So old text never lands in a later turn.

const keptTextKey = `typed ${roomPath}`;

const keptText = /** @type {Record<string, string>} */ (loadStored(keptTextKey) || {});

/** @type {WeakSet<HTMLInputElement>} A field is filled only when it first appears; after that it is the player's. */
const restoredFields = new WeakSet();

function keepUnsentText() {
  nowAndAfterPush(restoreKeptText);
  delegate('input', '[data-keep]', keepText);
  delegate('change', 'select[data-keep]', keepText);
}

function restoreKeptText() {
  for (const field of queryFields('[data-keep]')) {
    // Text that the server put in the field is newer than what was kept.
    if (!restoredFields.has(field) && keptText[field.id] && !field.defaultValue) {
      field.value = keptText[field.id];
    }
    restoredFields.add(field);
  }
}

/** @param {HTMLInputElement} field */
function keepText(field) {
  forgetTextOfOtherMatches(matchOfField(field.id));
  keptText[field.id] = field.value;
  saveStored(keptTextKey, keptText);
}

/** @param {string} match */
function forgetTextOfOtherMatches(match) {
  for (const id of Object.keys(keptText)) {
    if (matchOfField(id) !== match) {
      delete keptText[id];
    }
  }
}

/** @param {string} id */
function matchOfField(id) {
  return id.split('-')[1];
}

/**
 * Empties the fields that stay on the page after a post, unless the player has typed on since.
 * @param {HTMLFormElement} form
 * @param {PostedValues} sent
 */
function clearSentText(form, sent) {
  for (const field of queryFields('[name=text], [name=note], [name=name], input[name=entry]', form)) {
    if (field.value !== sent.get(field.name)) {
      continue;
    }
    field.value = '';
    if (field.matches('[data-keep]')) {
      keepText(field);
    }
  }
}
