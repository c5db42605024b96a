// The table's sounds. They are made of oscillators, so there is nothing to download.
const Sounds = (() => {
  const VOLUME = 0.07;
  // Each note is [hertz, seconds until it begins, seconds that it rings].
  const TUNES = {
    tile: [[1750, 0, 0.035], [620, 0, 0.06], [2600, 0.012, 0.02]],
    call: [[587, 0, 0.18], [784, 0.09, 0.26]],
    riichi: [[880, 0, 0.5], [1319, 0.07, 0.6]],
    win: [[523, 0, 0.3], [659, 0.1, 0.3], [784, 0.2, 0.3], [1047, 0.3, 0.7]],
    draw: [[440, 0, 0.3], [349, 0.16, 0.5]],
  };
  const isOn = () => Boolean(document.querySelector(".stage[data-sound=on]"));
  let audio = null;

  // A browser lets a page start its sound only during a tap.
  document.addEventListener("click", () => {
    if (document.querySelector(".stage[data-sound=off]")) return;
    audio ??= new AudioContext();
    audio.resume();
  }, true);

  function play(name) {
    if (!audio || !isOn() || document.hidden) return;
    for (const [frequency, delay, length] of TUNES[name]) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const loudness = new GainNode(audio, { gain: 0 });
      loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + length);
      tone.connect(loudness).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  return { play };
})();
