// A push is an update of the page from the server. This tells the other modules of each one, by stream or by poll.

/** How many pushes this page has had. Two readings tell whether one came in between. */
export let pushCount = 0;

/** @type {(() => void)[]} */
const pushListeners = [];

/** @type {(() => void)[]} */
const comingPushListeners = [];

/** @param {() => void} listener */
export function nowAndAfterPush(listener) {
  pushListeners.push(listener);
  listener();
}

/** @param {() => void} listener */
export function beforePush(listener) {
  comingPushListeners.push(listener);
}

/** To be called while the page is still as it was. */
export function announceComingPush() {
  for (const listener of comingPushListeners) {
    listener();
  }
}

/** To be called once a push has been swapped into the page. */
export function announcePush() {
  pushCount++;
  for (const listener of pushListeners) {
    listener();
  }
}
