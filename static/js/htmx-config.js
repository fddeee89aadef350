// How htmx reconnects and morphs.

export function configureHtmx() {
  Object.assign(htmx.config, {
    // A proxy's error page in place of the stream must not become the room.
    noSwap: [204, '4xx', '5xx'],
    history: false,
    sse: { reconnectDelay: 300, reconnectMaxDelay: 3000, connectTimeout: 5000 },
  });
  // The player or this script sets these, so the server's markup knows nothing of them.
  htmx.config.morphIgnore.push('open', 'aria-invalid', 'data-was-empty', 'data-busy', 'data-in-use');
  htmx.registerExtension('typed', { htmx_before_morph_attr: mayMorphAttribute });
}

/**
 * A page that answers a refused post has the typed text in "value". A push must not take it away.
 * @param {Element} _element
 * @param {{attrName: string, newValue: string | null}} change
 */
function mayMorphAttribute(_element, { attrName, newValue }) {
  return attrName !== 'value' || newValue !== null;
}
