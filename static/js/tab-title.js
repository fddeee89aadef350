// The tab's title says when it is this player's move, for someone who is looking at a video call.

function showTurnInTitle() {
  const title = document.title;
  const yourMove = mustQuery('#notice').dataset.turn;
  watchGameState((state) => {
    document.title = state.isMyMove ? `● ${yourMove} · ${title}` : title;
  });
}
