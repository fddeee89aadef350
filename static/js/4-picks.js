// Choosing a card, and choosing digits together with the team.
const chosen = form => [1, 2, 3].map(place => form.elements['digit' + place].value);
const echo = () => $$('[data-echo]').forEach(span => {
  const form = span.closest('form');
  const card = form.elements.card;
  const text = card ? $(`[data-card="${card.value}"]`)?.dataset.word || '' : chosen(form).map(digit => digit || '?').join('·');
  if (span.textContent === text) return;
  span.textContent = text;
  // Digits that change must be confirmed afresh.
  $('.confirm', form)?.removeAttribute('open');
});

let sharing = Promise.resolve(), unshared = 0, sharedAt = 0;
const showDraft = () => {
  const digits = $('[data-draft]');
  // Pushes from before this phone's last pick may still be arriving, and must not undo it.
  if (digits && !unshared && Date.now() - sharedAt > 1500 && (digits.shown !== digits.dataset.draft || digits.stale?.())) {
    digits.stale = null;
    digits.shown = digits.dataset.draft;
    for (const radio of $$('input', digits)) radio.checked = digits.shown[radio.name.slice(-1) - 1] === radio.value;
  }
  echo();
};
paint(showDraft);

on('change', ({target}) => {
  const digits = target.closest('[data-draft]');
  if (digits) {
    for (const twin of $$(`[value="${target.value}"]`, digits)) twin.checked = twin === target;
    const {match, step} = target.form.elements;
    const body = new URLSearchParams({match: match.value, step: step.value, [target.name]: target.value});
    // In order, one at a time. A pick that fails to reach the team still stands on this phone.
    unshared++;
    const before = pushes;
    sharing = sharing
      .then(() => fetch(digits.dataset.url, {method: 'POST', body, headers: {'HX-Request': 'true'}, signal: AbortSignal.timeout?.(5000)}))
      .then(response => { if (response.ok) digits.stale = () => pushes > before; })
      .catch(() => {})
      .then(() => { unshared--; sharedAt = Date.now(); setTimeout(showDraft, 1600); });
  }
  echo();
});

// Arrows would pick each digit that they pass, and take it from another clue, so they only move.
// Enter would send the answer unconfirmed, so it picks.
on('keydown', event => {
  const by = {ArrowRight: 1, ArrowDown: 1, ArrowLeft: 3, ArrowUp: 3}[event.key];
  if (!(by || event.key === 'Enter') || !event.target.closest('[data-draft]')) return;
  event.preventDefault();
  if (by) event.target.form.elements[event.target.name][(event.target.value - 1 + by) % 4].focus();
  else event.target.click();
});
