// Reads aloud, by the device's own voices only: any other would send the words to a server.

import { byId } from "../elements.ts";
import { ofBrowser } from "../storage/storage.ts";
import { notify, say } from "../words.ts";

function localVoice(): SpeechSynthesisVoice | undefined {
  const language = document.documentElement.lang;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

export class Voice {
  private on = false;

  constructor() {
    window.speechSynthesis?.getVoices(); // which starts loading them
    this.turn(Boolean(ofBrowser.get("speak")));
    byId("speak").onclick = () => {
      if (!this.on && !localVoice()) return void notify("no_voice");
      this.turn(!this.on);
      ofBrowser.set("speak", this.on ? "1" : "");
      this.read(say("speak"));
    };
  }

  turn(on: boolean): void {
    this.on = on;
    byId("speak").setAttribute("aria-pressed", String(on));
    if (!on) window.speechSynthesis?.cancel();
  }

  /** It breaks off what it was saying, so that it never falls behind the game. */
  read(words: string): void {
    const voice = this.on && words && localVoice();
    if (!voice) return;
    speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(words);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
  }
}
