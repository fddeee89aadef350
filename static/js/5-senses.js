// The tab's title, sound, vibration, the countdown, scrolling and a screen that stays awake.
if (live) {
  const title = document.title, sound = $('#sound');
  let audio, mine = $('#state').hasAttribute('data-mine'), {moment, phase} = $('#state').dataset;
  const tunes = {good: [523, 659, 784], bad: [311, 233], plain: [440], turn: [587, 880], won: [523, 659, 784, 1047, 1319], lost: [294, 247, 196, 147]};
  const play = name => {
    if (!sound.checked || !audio) return;
    navigator.vibrate?.(tunes[name].flatMap(() => [60, 50]));
    tunes[name].forEach((frequency, i) => {
      const at = audio.currentTime + i * 0.11, tone = new OscillatorNode(audio, {frequency, type: 'triangle'}), level = new GainNode(audio, {gain: 0.18});
      level.gain.setTargetAtTime(0, at + 0.05, 0.06);
      tone.connect(level).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 0.4);
    });
  };
  // Browsers allow sound only after a tap.
  const wake = () => { if (sound.checked) (audio ||= new AudioContext()).resume(); };
  sound.checked = !!recall('sound');
  on('click', wake);
  sound.addEventListener('change', () => { remember('sound', sound.checked); wake(); play('turn'); });

  paint(() => {
    const state = $('#state').dataset, mineNow = 'mine' in state;
    document.title = (mineNow ? '● ' + notice.dataset.turn + ' · ' : '') + title;
    if (state.moment && state.moment !== moment) {
      const kind = state.moment.split(' ')[0];
      play(state.outcome in tunes ? state.outcome : kind);
      if (kind === 'bad' && !matchMedia('(prefers-reduced-motion)').matches) {
        $('#status').animate({translate: ['0', '-6px', '6px', '-3px', '0']}, 350);
      }
    } else if (mineNow && !mine) play('turn');
    // A new game, its end and a turn to write all begin at the top of the page.
    const begins = state.phase !== phase && ([phase, state.phase].some(name => ['lobby', 'over'].includes(name)) || mineNow);
    if (begins && !document.activeElement.matches('input[dir]')) [window, $('#history')].forEach(view => view?.scrollTo(0, 0));
    phase = state.phase;
    mine = mineNow;
    moment = state.moment;
  });

  // The server keeps the time. This only counts down from what it last said.
  let said, ends;
  const count = () => {
    const timer = $('[data-left]');
    if (!timer) return;
    const {left, deadline} = timer.dataset;
    if (said !== deadline + left) { said = deadline + left; ends = Date.now() + left * 1000; }
    const seconds = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    timer.textContent = Math.floor(seconds / 60) + ':' + String(seconds % 60).padStart(2, '0');
  };
  paint(count);
  setInterval(count, 500);

  const stayAwake = () => { if (!document.hidden) navigator.wakeLock?.request().catch(() => {}); };
  stayAwake();
  on('visibilitychange', stayAwake);
}
