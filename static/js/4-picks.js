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

let sharing = Promise.resolve(), unshared = 0;
const showDraft = () => {
  const digits = $('[data-draft]');
  if (digits && !unshared && digits.shown !== digits.dataset.draft) {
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
    sharing = sharing
      .then(() => fetch(digits.dataset.url, {method: 'POST', body, headers: {'HX-Request': 'true'}}))
      .catch(() => {})
      .then(() => setTimeout(() => { unshared--; showDraft(); }, 400));
  }
  echo();
});
