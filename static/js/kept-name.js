// A name is typed once. It goes with each form of the home page, and comes along when the language is changed.

import { delegate, queryFields } from './dom.js';
import { loadStored, saveStored } from './storage.js';

const NAME_FIELDS = 'input[name=name][id], input[name=code][id]';

export function keepNameAcrossLanguages() {
  const kept = /** @type {string[]} */ (loadStored('names') || []);
  saveStored('names', null);
  for (const [index, field] of queryFields(NAME_FIELDS).entries()) {
    field.value = kept[index] || field.value;
  }
  delegate('submit', '.languages', () => {
    const typed = queryFields(NAME_FIELDS).map((field) => field.value);
    saveStored('names', typed);
  });
}

export function sendNameWithEveryForm() {
  const [field] = queryFields('#create-name');
  for (const form of field ? document.querySelectorAll('main form') : []) {
    form.addEventListener('formdata', (event) => {
      if (field.value.trim()) {
        /** @type {FormDataEvent} */ (event).formData.set('name', field.value);
      }
    });
  }
}
