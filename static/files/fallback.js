// For a browser too old to run the main script, or one that failed to fetch it: behave as without script.
// This file is served as it is written, and must stay within ECMAScript 3.
(function () {
  if (window.htmx || document.documentElement.getAttribute('data-stream')) {
    return;
  }
  document.documentElement.className += ' plain';

  var refreshPath = document.body.getAttribute('data-refresh');
  if (refreshPath) {
    refreshWhileIdle(refreshPath);
  }

  /** @param {string} path */
  function refreshWhileIdle(path) {
    setInterval(function () {
      var inUse = document.querySelector('input:focus, textarea:focus, select:focus, details[open]');
      if (!inUse) {
        location.replace(path);
      }
    }, 5000);
  }
})();
