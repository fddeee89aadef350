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

/** A refused file stays chosen, to be sent again with other choices. It must not stand in for what is typed next. */
function forgetRefusedFileOnTyping() {
  delegate('input', 'form:has([role=alert]) textarea', (box) => {
    const field = fileFieldOf(formOf(box));
    if (field) {
      field.value = '';
    }
  });
}
