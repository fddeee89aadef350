// The file of a room's own words.

/** A large list takes a while on a phone's connection. */
const UPLOAD_TIMEOUT_MS = 120_000;

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement | null}
 */
function fileFieldOf(form) {
  return form.querySelector('input[type=file]');
}

/**
 * Spares the player an upload that the server would refuse.
 * @param {HTMLFormElement} form
 * @returns {Refusal | null} null if the file fits, or there is none
 */
function oversizeFileRefusal(form) {
  const field = fileFieldOf(form);
  const file = field?.files?.[0];
  if (file && file.size > Number(field.dataset.max)) {
    return { field: 'words', text: field.dataset.tooBig ?? '' };
  }
  return null;
}

/**
 * A refused file would go on standing in for whatever is pasted next.
 * @param {HTMLFormElement} form
 */
function clearChosenFile(form) {
  const field = fileFieldOf(form);
  if (field) {
    field.value = '';
  }
}
