// Controls whose value the server holds: the lobby's options, and a player's picks in Decrypt. Each applies as it is
// chosen. They show the server's value, under whatever this phone has chosen and the page does not show yet.

const SHARED_CONTROLS = '.options select, [data-draft] input';

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} value
 */

function postSharedControlsOnChange() {
  delegate('change', SHARED_CONTROLS, postChoice);
}

/**
 * Only the one value is sent, so that it cannot undo what somebody else has chosen meanwhile.
 * @param {HTMLInputElement} control
 */
function postChoice(control) {
  const form = formOf(control);
  const { name, value } = control;
  const url = query('[data-url]', form)?.dataset.url ?? form.action;
  const body = new URLSearchParams({ match: fieldValue(form, 'match'), step: fieldValue(form, 'step'), [name]: value });
  addToOutbox({ form, url, body, choice: { name, value } });
}

/** A push changes the attributes "selected" and "checked", which a control ignores once the player has touched it. */
function showSharedControls() {
  for (const control of queryFields(SHARED_CONTROLS)) {
    const choices = outbox.flatMap((post) => (post.form === control.form && post.choice) || []);
    if (control.type === 'radio') {
      showDigit(control, choices);
    } else {
      showOption(control, choices);
    }
  }
  echoChoices();
}

/**
 * @param {HTMLInputElement} radio
 * @param {Choice[]} choices
 */
function showDigit(radio, choices) {
  // A clue has one digit and a code repeats none, so a pick clears its row and its column.
  const latest = choices.filter(({ name, value }) => name === radio.name || value === radio.value).pop();
  radio.checked = latest ? latest.name === radio.name && latest.value === radio.value : radio.defaultChecked;
}

/**
 * @param {HTMLInputElement} select
 * @param {Choice[]} choices
 */
function showOption(select, choices) {
  const latest = choices.filter(({ name }) => name === select.name).pop();
  const { value } = latest ?? queryFields('[selected]', select)[0] ?? select;
  // Setting it would disturb a list that the player has open.
  if (select.value !== value) {
    select.value = value;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Choice} choice
 */
function serverHolds(form, { name, value }) {
  const held = queryFields(`[name="${name}"][checked], [name="${name}"] [selected]`, form);
  return held.some((control) => control.value === value);
}
