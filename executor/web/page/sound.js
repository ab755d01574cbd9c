// Plays the engine's mixer, and lets the device rest in silence and while the page is hidden.

const SECONDS_BEFORE_REST = 2;
const BLOCKS_AHEAD = 3;

/**
 * @param {Pick<typeof import("./blastbox.js"), "mix" | "sampleRate">} game
 * @returns {() => void} Says that there may be something to hear.
 */
export function startSound(game) {
  /** @type {AudioContext | undefined} */
  let audio;
  let queued = 0;
  let queueEnd = 0;
  let silence = 0;

  /** @param {AudioContext} audio */
  function queueBlock(audio) {
    const samples = game.mix();
    const buffer = audio.createBuffer(2, samples.length / 2, audio.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
    }
    silence = samples.some(Boolean) ? 0 : silence + buffer.duration;

    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      queued--;
      fill();
    };
    queueEnd = Math.max(queueEnd, audio.currentTime);
    source.start(queueEnd);
    queueEnd += buffer.duration;
    queued++;
  }

  function fill() {
    if (!audio || audio.state !== "running") return;
    if (silence > SECONDS_BEFORE_REST) return void audio.suspend();
    while (queued < BLOCKS_AHEAD) queueBlock(audio);
  }

  function wake() {
    silence = 0;
    // Before any gesture the browser would refuse to play, and opening the device would only hold up the first screen.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!audio && game.sampleRate() > 0) {
      audio = new AudioContext({ sampleRate: game.sampleRate() });
      audio.onstatechange = () => (silence === 0 && audio?.state === "suspended" ? wake() : fill());
    }
    if (!document.hidden && audio && audio.state !== "running") void audio.resume();
  }

  // Safari only resumes within a gesture, and the game's frame comes after it.
  for (const type of ["pointerup", "touchend", "keydown"]) {
    document.addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? audio?.suspend() : audio && wake()));
  return wake;
}
