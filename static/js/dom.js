// Typed ways to find elements and hear events.

/**
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLElement | null}
 */
export function query(selector, root = document) {
  return root.querySelector(selector);
}

/**
 * Finds an element that the templates always draw.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function mustQuery(selector, root = document) {
  const element = query(selector, root);
  if (!element) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function queryAll(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Finds form controls. A select or a textarea passes as an input, for the sake of its name and value.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function queryFields(selector, root = document) {
  return /** @type {HTMLInputElement[]} */ (queryAll(selector, root));
}

/**
 * Returns the value of a form's field, or of the checked one in a group of radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function fieldValue(form, name) {
  const field = /** @type {HTMLInputElement | RadioNodeList | null} */ (form.elements.namedItem(name));
  return field?.value ?? '';
}

/** @param {string} selector */
export function queryForm(selector) {
  return /** @type {HTMLFormElement | null} */ (query(selector));
}

/** @param {Element} element an element that the templates draw only inside a form */
export function formOf(element) {
  return /** @type {HTMLFormElement} */ (element.closest('form'));
}

/** @param {Event} event */
export function targetOf(event) {
  return /** @type {HTMLElement} */ (event.target);
}

/**
 * Hears an event on every element that matches, or lies within one that does. A push may replace any element,
 * so the listener sits on the document.
 * @template {keyof DocumentEventMap} Name
 * @template {HTMLElement} [Match=HTMLElement]
 * @param {Name} name
 * @param {string} selector
 * @param {(element: Match, event: DocumentEventMap[Name]) => void} listener
 */
export function delegate(name, selector, listener) {
  document.addEventListener(name, (event) => {
    const element = /** @type {Match | null} */ (targetOf(event).closest(selector));
    if (element) {
      listener(element, event);
    }
  });
}

/** Every field for a player's own words has a "dir". */
export function isTyping() {
  return document.activeElement?.matches('input[dir]');
}
