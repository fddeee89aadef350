// For a phone too old to run the main script, or one that failed to fetch it: behave as without script.
if (!window.htmx) {
  document.documentElement.className += ' plain';
  var again = document.body.getAttribute('data-refresh');
  if (again) setInterval(function () {
    if (!document.querySelector('input:focus, textarea:focus, select:focus, details[open]')) location.replace(again);
  }, 5000);
}
