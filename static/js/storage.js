// What this browser remembers. Storage throws in some private modes, and nothing here is worth an error.

/**
 * @param {string} key
 * @returns {unknown} null if nothing is stored
 */
export function loadStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value a falsy one removes the key
 */
export function saveStored(key, value) {
  try {
    if (value) {
      localStorage.setItem(key, JSON.stringify(value));
    } else {
      localStorage.removeItem(key);
    }
  } catch {
    // The value lasts as long as the page does.
  }
}
