// Puts a push on the television's page. Elements that stay are changed in place, so that no animation starts again.
// A television has no fields and no focus to keep, which is most of what htmx does for a phone.

import { liveElement } from './room.js';

/** @param {string} html a whole view, or elements that name their place by "hx-swap-oob" and their id */
export function showPush(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  const pieces = [...template.content.children].filter((element) => element.hasAttribute('hx-swap-oob'));
  if (pieces.length === 0 && liveElement) {
    morphChildren(liveElement, template.content);
  }
  for (const piece of pieces) {
    const swap = piece.getAttribute('hx-swap-oob');
    const shown = document.getElementById(piece.id);
    piece.removeAttribute('hx-swap-oob');
    if (swap === 'beforeend') {
      shown?.append(...piece.childNodes);
    } else if (swap === 'outerMorph' && shown?.nodeName === piece.nodeName) {
      morph(shown, piece);
    } else {
      shown?.replaceWith(piece);
    }
  }
}

/**
 * @param {Node} shown
 * @param {Node} wanted a node of the same name
 */
function morph(shown, wanted) {
  if (shown.isEqualNode(wanted)) {
    return;
  }
  if (!(shown instanceof Element && wanted instanceof Element)) {
    shown.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of shown.getAttributeNames().filter((name) => !wanted.hasAttribute(name))) {
    shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    // Setting a picture's address makes a browser fetch it.
    if (shown.getAttribute(name) !== value) {
      shown.setAttribute(name, value);
    }
  }
  morphChildren(shown, wanted);
}

/**
 * Pairs each wanted child with the next shown one of the same name and id. The others are added or removed.
 * @param {Node} shown
 * @param {Node} wanted
 */
function morphChildren(shown, wanted) {
  const unpaired = [...shown.childNodes];
  for (const child of [...wanted.childNodes]) {
    const at = unpaired.findIndex((node) => node.nodeName === child.nodeName && idOf(node) === idOf(child));
    // Skipping ahead removes what lies between, which is worth it only to keep an element that has an id.
    if (at < 0 || (at > 0 && !idOf(child))) {
      shown.insertBefore(child, unpaired[0] ?? null);
      continue;
    }
    removeAll(unpaired.splice(0, at));
    morph(unpaired.splice(0, 1)[0], child);
  }
  removeAll(unpaired);
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : '';
}

/** @param {ChildNode[]} nodes */
function removeAll(nodes) {
  for (const node of nodes) {
    node.remove();
  }
}
