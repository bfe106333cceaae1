// The computer's speaker as a buzzer. Without one, the game is silent.

const LOUDNESS = 0.15;
const FADE_SECONDS = 0.004;

export class Speaker {
  private parts?: { audio: AudioContext; note: OscillatorNode; volume: GainNode };

  constructor() {
    // A browser makes no sound until the page is touched, and Safari only once the finger lifts.
    for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => setTimeout(() => this.wake()), { capture: true });
    }
  }

  private wake(): void {
    if (!this.parts && window.AudioContext) {
      const audio = new AudioContext();
      const periodicWave = audio.createPeriodicWave([0, 0, 0, 0], [0, 1, 0, 0.25]);
      const note = new OscillatorNode(audio, { periodicWave });
      const volume = new GainNode(audio, { gain: 0 });
      note.connect(volume).connect(audio.destination);
      note.start();
      this.parts = { audio, note, volume };
    }
    if (this.parts?.audio.state !== "running") this.parts?.audio.resume().catch(() => {});
  }

  /** Sounds until the next call. 0 is silence. */
  tone(hertz: number): void {
    if (!this.parts) return;
    const { audio, note, volume } = this.parts;
    if (hertz) note.frequency.value = hertz;
    volume.gain.setTargetAtTime(hertz ? LOUDNESS : 0, audio.currentTime, FADE_SECONDS);
  }
}
