// The veil hides secrets from a neighbour. The stylesheet does the hiding, and this remembers the choice.

import { delegate, query } from './dom.js';
import { roomPath } from './room.js';

const VEIL_COOKIE_SECONDS = 24 * 60 * 60;

export function rememberVeil() {
  delegate('change', '#veil', saveVeilCookie);
  delegate('change', '#veil:checked', leaveForm);
}

/** The veil spares the form that has the focus, and Safari leaves the focus there when the eye is tapped. */
function leaveForm() {
  query('#live :focus')?.blur();
}

/**
 * A cookie, so that a reloaded page arrives with its secrets already hidden.
 * @param {HTMLInputElement} checkbox
 */
function saveVeilCookie(checkbox) {
  const maxAge = checkbox.checked ? VEIL_COOKIE_SECONDS : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `hushword_veil=1;path=${roomPath};samesite=lax;max-age=${maxAge}`;
}
