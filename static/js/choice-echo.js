// Repeats the chosen card or digits on the button that confirms them.

function echoChoicesOnButtons() {
  nowAndAfterPush(echoChoices);
  document.addEventListener('change', echoChoices);
}

function echoChoices() {
  for (const echo of queryAll('[data-echo]')) {
    const form = formOf(echo);
    const choice = choosesCard(form) ? chosenCardWord(form) : chosenDigitsText(form);
    if (echo.textContent !== choice) {
      echo.textContent = choice;
      // Digits that change must be confirmed afresh.
      query('.confirm', form)?.removeAttribute('open');
    }
  }
}
