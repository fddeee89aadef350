// Decrypt: a team picks the digits of its answer together. Each pick goes to the server, which pushes the team's draft.

const SHARE_PICK_TIMEOUT_MS = 5000;

/** Pushes from before this phone's last pick may arrive for this long, and must not undo it. */
const DRAFT_SETTLE_MS = 1500;

/** @type {WeakMap<HTMLElement, string>} the draft that each picker's radio buttons were last set from */
const shownDrafts = new WeakMap();

/**
 * For a picker with an accepted pick, the push count when that was made. Any later push overrules the radio buttons,
 * even with the draft that was shown before: a teammate may have changed the digit back.
 * @type {WeakMap<HTMLElement, number>}
 */
const pushCountsAtPick = new WeakMap();

/** Picks are sent in order, one at a time. */
let pickQueue = Promise.resolve();
let unsharedPickCount = 0;
let lastPickSharedAt = 0;

function shareDigitsDraft() {
  nowAndAfterPush(showTeamDraft);
  delegate('change', '[data-draft] input', pickDigit);
}

/**
 * @param {HTMLFormElement} form
 * @returns {string} such as "3·?·4"
 */
function chosenDigitsText(form) {
  return [1, 2, 3].map((place) => fieldValue(form, `digit${place}`) || '?').join('·');
}

function showTeamDraft() {
  const picker = query('[data-draft]');
  if (picker && havePicksSettled() && isBehindDraft(picker)) {
    applyDraft(picker);
  }
  echoChoices();
}

function havePicksSettled() {
  return unsharedPickCount === 0 && Date.now() - lastPickSharedAt > DRAFT_SETTLE_MS;
}

/** @param {HTMLElement} picker */
function isBehindDraft(picker) {
  const pushCountAtPick = pushCountsAtPick.get(picker) ?? pushCount;
  return shownDrafts.get(picker) !== picker.dataset.draft || pushCount > pushCountAtPick;
}

/** @param {HTMLElement} picker */
function applyDraft(picker) {
  // One character for each of the radio groups digit1, digit2 and digit3.
  const draft = picker.dataset.draft ?? '';
  for (const radio of queryFields('input', picker)) {
    const place = Number(radio.name.slice(-1));
    radio.checked = draft[place - 1] === radio.value;
  }
  shownDrafts.set(picker, draft);
  pushCountsAtPick.delete(picker);
}

/** @param {HTMLInputElement} radio */
function pickDigit(radio) {
  const form = formOf(radio);
  const picker = mustQuery('[data-draft]', form);
  // A code repeats no digit, so this clue takes it from any other.
  for (const sameDigit of queryFields(`[value="${radio.value}"]`, picker)) {
    sameDigit.checked = sameDigit === radio;
  }
  const pick = new URLSearchParams({
    match: fieldValue(form, 'match'),
    step: fieldValue(form, 'step'),
    [radio.name]: radio.value,
  });
  queuePick(picker, pick);
}

/**
 * @param {HTMLElement} picker
 * @param {URLSearchParams} pick
 */
function queuePick(picker, pick) {
  const pushCountAtPick = pushCount;
  unsharedPickCount++;
  pickQueue = pickQueue.then(async () => {
    const isAccepted = await sendPick(picker.dataset.url ?? '', pick);
    // A pick that fails to reach the team still stands on this phone.
    if (isAccepted) {
      pushCountsAtPick.set(picker, pushCountAtPick);
    }
    unsharedPickCount--;
    lastPickSharedAt = Date.now();
    // Catches up with the pushes that are passed over until the picks have settled.
    setTimeout(showTeamDraft, DRAFT_SETTLE_MS + 100);
  });
}

/**
 * @param {string} url
 * @param {URLSearchParams} pick
 * @returns {Promise<boolean>} whether the server accepted it
 */
async function sendPick(url, pick) {
  try {
    const response = await fetch(url, {
      method: 'POST',
      body: pick,
      // Without this, the server answers with a redirect to the whole page.
      headers: { 'HX-Request': 'true' },
      signal: AbortSignal.timeout?.(SHARE_PICK_TIMEOUT_MS),
    });
    return response.ok;
  } catch {
    return false;
  }
}
