// Keeps all but digits out of the field for a number.

import { delegate } from 'static/js/dom.js';

delegate('input', '#higher input', (/** @type {HTMLInputElement} */ field) => {
  field.value = field.value.replace(/\D/g, '');
});
