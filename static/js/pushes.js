// A push is an update of the page from the server. This tells the other files of each one, however it came.

/** How many pushes this page has had. Two readings tell whether one came in between. */
let pushCount = 0;

/** @type {(() => void)[]} */
const pushListeners = [];

/** @param {() => void} listener */
function nowAndAfterPush(listener) {
  pushListeners.push(listener);
  listener();
}

/** To be called once a push has been swapped into the page. */
function announcePush() {
  pushCount++;
  for (const listener of pushListeners) {
    listener();
  }
}
