// The menu, sharing, and hiding secrets from a neighbour.
const closeMenu = () => {
  const menu = $('#menu[open]');
  if (menu?.contains(document.activeElement)) $('summary', menu).focus();
  if (menu) [menu, ...$$('[open]', menu)].forEach(fold => { fold.open = false; });
};
on('keydown', event => { if (event.key === 'Escape') closeMenu(); });
on('focusin', ({target}) => { if (!target.closest('#menu')) closeMenu(); });

// Plain HTTP has neither a share sheet nor a clipboard, but can still copy a selection.
document.documentElement.classList.toggle('can-share', !!navigator.share);
const copy = async (button, link) => {
  getSelection().selectAllChildren(link);
  const copied = await (navigator.clipboard?.writeText(link.textContent) || Promise.reject()).then(() => true, () => document.execCommand('copy'));
  $('[role=status]', link.parentNode).textContent = button.dataset[copied ? 'done' : 'manual'];
};

on('click', ({target}) => {
  if (!target.closest('#menu')) closeMenu();
  const button = target.closest('button[type=button]');
  if (!button) return;
  const link = $('[data-link]', button.parentNode);
  if ('dismiss' in button.dataset) clearRefusals(notice);
  if ('copy' in button.dataset) copy(button, link);
  if ('share' in button.dataset) navigator.share({url: link.textContent}).catch(() => {});
});

// A cookie, so that a reloaded page arrives with its secrets already hidden.
on('change', ({target}) => {
  if (target.id === 'veil') document.cookie = `hushword_veil=1;path=${room};samesite=lax;max-age=${target.checked ? 86400 : 0}`;
});
