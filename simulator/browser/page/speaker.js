// The computer's speaker as a buzzer. Without one, the game is silent.

const LOUDNESS = 0.15;
const FADE_SECONDS = 0.004;

export class Speaker {
  constructor() {
    // A browser makes no sound until the page is touched, and Safari only once the finger lifts.
    for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => setTimeout(() => this.wake()), { capture: true });
    }
  }

  wake() {
    if (!this.audio && window.AudioContext) {
      const audio = (this.audio = new AudioContext());
      const wave = audio.createPeriodicWave([0, 0, 0, 0], [0, 1, 0, 0.25]);
      this.note = new OscillatorNode(audio, { periodicWave: wave });
      this.volume = new GainNode(audio, { gain: 0 });
      this.note.connect(this.volume).connect(audio.destination);
      this.note.start();
    }
    if (this.audio?.state !== "running") this.audio?.resume().catch(() => {});
  }

  /** Sounds until the next call. 0 is silence. */
  tone(hertz) {
    if (!this.audio) return;
    if (hertz) this.note.frequency.value = hertz;
    this.volume.gain.setTargetAtTime(hertz ? LOUDNESS : 0, this.audio.currentTime, FADE_SECONDS);
  }
}
