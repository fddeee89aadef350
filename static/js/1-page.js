// What the other files share. Both games can be played without any of this script.
const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const on = (name, handler) => document.addEventListener(name, handler);
const live = $('#live');
const room = live?.dataset.path;

// Storage throws in some private modes, and nothing here is worth an error.
const recall = key => { try { return JSON.parse(localStorage[key]); } catch { return null; } };
const remember = (key, value) => {
  try { value ? localStorage[key] = JSON.stringify(value) : delete localStorage[key]; } catch {}
};

// Each of these runs once now and again after every push.
const painters = [];
const paint = painter => { painters.push(painter); painter(); };

Object.assign(htmx.config, {
  defaultSwap: 'none',
  defaultTimeout: 15000,
  history: false,
  noSwap: [204, '4xx', '5xx'],
  sse: {reconnectDelay: 300, reconnectMaxDelay: 3000, connectTimeout: 5000},
});
htmx.config.morphIgnore.push('open', 'aria-invalid', 'data-busy');

// A page that answers a refused post has the text in "value". A push must not take it away.
htmx.registerExtension('typed', {
  htmx_before_morph_attr: (element, {attrName, newValue}) => !(attrName === 'value' && newValue === null),
});

// htmx reports a lost connection as an error. On a phone it is routine, and the banner says it.
const report = console.error;
console.error = (message, ...more) =>
  (/^htmx: htmx:(sse:)?error: .*(fetch|network|load failed|input stream|abort|timeout|status [45])/i.test(message) ? console.info : report)(message, ...more);
