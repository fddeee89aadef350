// Shows that a post is on its way, puts a refusal beside its field, and keeps unsent text.
const notice = $('#notice');
const clearRefusals = root => {
  $$('[data-slot]', root).forEach(slot => slot.replaceChildren());
  $$('[aria-invalid]', root).forEach(field => field.removeAttribute('aria-invalid'));
};
const refuse = (form, name, text) => {
  const slot = name && form.isConnected && $(`[data-slot="${name}"]`, form);
  const line = Object.assign(document.createElement('p'), {className: 'error', textContent: text});
  line.setAttribute('role', 'alert');
  (slot || $('[data-slot]', notice)).replaceChildren(line);
  if (!slot) return;
  // A refused file would go on standing in for whatever is pasted next.
  $$('[type=file]', form).forEach(file => { file.value = ''; });
  const field = form.elements[name];
  field?.setAttribute?.('aria-invalid', 'true');
  field?.focus?.();
  slot.scrollIntoView({block: 'nearest'});
};

// A field's id is like "clues-3-7-clue1": its form, match and turn. So old text never lands in a later turn.
const kept = recall('typed ' + room) || {};
const keep = field => {
  const match = id => id.split('-')[1];
  for (const id in kept) if (match(id) !== match(field.id)) delete kept[id];
  kept[field.id] = field.value;
  remember('typed ' + room, kept);
};
paint(() => $$('[data-keep]').forEach(field => {
  if (!field.restored && kept[field.id] && !field.defaultValue) field.value = kept[field.id];
  field.restored = true;
}));
on('input', ({target}) => { if (target.matches('[data-keep]')) keep(target); });

// The second tap of a double tap may land on what the first one changed: "Take over" where "Hand over" was.
let tappedAt, touched;
on('pointerdown', event => { touched = event.pointerType === 'touch'; });
addEventListener('click', event => {
  const sends = event.detail && event.target.closest('[data-action] button');
  if (sends && (touched || event.detail > 1) && event.timeStamp - tappedAt < 400) event.preventDefault();
  tappedAt = sends ? event.timeStamp : undefined;
}, true);

on('htmx:config:request', event => {
  const form = event.target;
  if (!form.dataset.action) return;
  // A second tap must not be sent, and refused, while the first is on its way.
  const body = new URLSearchParams(event.detail.ctx.request.body).toString();
  if (form.hasAttribute('data-busy') && form.sent?.body === body) return event.preventDefault();
  clearRefusals(form);
  clearRefusals(notice);
  const file = $('[type=file]', form);
  if (file) event.detail.ctx.request.timeout = 120000;
  if (file?.files[0]?.size > file?.dataset.max) {
    refuse(form, 'words', file.dataset.tooBig);
    return event.preventDefault();
  }
  form.sent = {body, pushes};
  form.toggleAttribute('data-busy', true);
  // The form may be gone from the page by the time its answer comes, and events with it.
  event.detail.ctx.fetch = (...request) => fetch(...request).then(
    async response => { await answered(form, request[1].body, response.clone()); return response; },
    error => { form.removeAttribute('data-busy'); refuse(form, '', notice.dataset.failed); throw error; });
});

const answered = async (form, sent, response) => {
  const done = () => form.removeAttribute('data-busy');
  if (!response.ok) {
    const line = $('[data-field]', new DOMParser().parseFromString(await response.text(), 'text/html'));
    refuse(form, line?.dataset.field, line?.textContent || notice.dataset.failed);
    if (response.status === 409) reconnect();
    return done();
  }
  for (const field of $$('[name=text], [name=note], [name=name]', form)) {
    if (field.value !== sent.get(field.name)) continue;
    field.value = '';
    if (field.matches('[data-keep]')) keep(field);
  }
  for (const card of $$('[name=card]:checked', form)) if (card.value === sent.get('card')) card.checked = false;
  if (form.closest('#menu')) closeMenu();
  form.sent.answered = true;
  if (pushes > form.sent.pushes) done();
  echo();
  // An accepted move that brings no push means that the stream is dead.
  const before = form.sent.pushes;
  setTimeout(() => { if (pushes === before) { done(); reconnect(); } }, 2000);
};
paint(() => $$('[data-busy]').forEach(form => form.sent?.answered && form.removeAttribute('data-busy')));

on('submit', event => { if (!event.target.hasAttribute('hx-post')) event.target.toggleAttribute('data-busy', true); });
addEventListener('pageshow', () => $$('[data-busy]').forEach(form => form.removeAttribute('data-busy')));

// Options apply as they are chosen. Enter in one clue goes on to the next.
on('change', event => { if (event.target.matches('.options select')) htmx.trigger(event.target.form, 'submit'); });
on('keydown', event => {
  if (event.key !== 'Enter' || event.isComposing || event.target.getAttribute('enterkeyhint') !== 'next') return;
  const fields = $$('input[enterkeyhint]', event.target.form);
  event.preventDefault();
  fields[fields.indexOf(event.target) + 1].focus();
});

// The keyboard must cover neither the field nor its button.
const clearKeyboard = () => {
  const field = document.activeElement;
  if (!field?.matches('input[dir], textarea')) return;
  $('button', field.form).scrollIntoView({block: 'nearest'});
  field.scrollIntoView({block: 'nearest'});
};
// Asking for the viewport forces a layout, which would slow the page's load.
on('focusin', () => window.visualViewport?.addEventListener('resize', clearKeyboard));
