// Asks the server, and waits no longer than a player would.

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {Headers} headers
 * @property {string} text
 */

/**
 * @param {string} url
 * @param {number} timeoutMs
 * @param {PostedValues} [body] makes it a post
 * @returns {Promise<Answer | null>} null if no whole answer came in time
 */
export async function askServer(url, timeoutMs, body) {
  const controller = new AbortController();
  const timeout = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body,
      // Without this, the server answers with a whole page.
      headers: { 'HX-Request': 'true' },
      signal: controller.signal,
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timeout);
  }
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
