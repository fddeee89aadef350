// The lobby's options apply as they are chosen, with no button to press.

function submitOptionsOnChange() {
  delegate('change', '.options select', (select) => htmx.trigger(formOf(select), 'submit'));
}
