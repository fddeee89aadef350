// Changing the language loads the page again. A name or code that was being typed comes along.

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
