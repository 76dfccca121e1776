// Makes the table's sounds from noise and plain tones, and works the button that mutes them.

import { $, on } from "../page.js";
import { changeSetting, setting } from "../settings.js";

const [G3, C4, E4, G4, A4, C5, E5, G5, A5, C6] = [
  196, 262, 330, 392, 440, 523, 659, 784, 880, 1047,
];

let audio;
let noise;

/** Lets a source be heard from `start`, rising to `gain` and dying away. Times are in seconds. */
function ring(source, output, start, { gain, rise, length }) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(gain, start + rise);
  volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** Paper on cloth is noise in a narrow band. */
function rustle(start, frequency, shape) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  ring(source, source.connect(band), start, shape);
}

function tune(start, notes, { apart = 0.1, gain = 0.07, length = 0.45 } = {}) {
  for (const [index, frequency] of notes.entries()) {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    ring(tone, tone, start + index * apart, { gain, rise: 0.01, length });
  }
}

const SOUNDS = {
  slide: (start) => rustle(start, 2600, { gain: 0.1, rise: 0.05, length: 0.2 }),
  lay(start) {
    rustle(start + 0.1, 1500, { gain: 0.22, rise: 0.003, length: 0.07 });
    tune(start + 0.1, [150], { gain: 0.06, length: 0.06 });
  },
  tap: (start) => tune(start, [G3, G3], { apart: 0.09, length: 0.06 }),
  deal(start) {
    for (let card = 0; card < 8; card++) {
      rustle(start + card * 0.055, 2000 + 90 * card, { gain: 0.13, rise: 0.005, length: 0.06 });
    }
  },
  refused: (start) => tune(start, [C4, G3], { apart: 0.08, length: 0.14 }),
  myTurn: (start) => tune(start, [E5, A5], { apart: 0.12, gain: 0.16, length: 0.35 }),
  "our-moment": (start) => tune(start, [C5, E5, G5, C6], { apart: 0.08 }),
  "their-moment": (start) => tune(start, [G4, C5], { gain: 0.05 }),
  won: (start) => tune(start, [G4, C5, E5, G5, E5, G5, C6], { apart: 0.13, length: 0.8 }),
  lost: (start) => tune(start, [A4, G4, E4, G4], { apart: 0.22, gain: 0.045, length: 0.9 }),
};

/** A page in the background says only that it is my turn. `delay` is in milliseconds. */
export function sound(name, delay = 0) {
  if (!audio || setting("muted") || (document.hidden && name !== "myTurn")) return;
  // Sounds would pile up while the browser holds them back, and come out all at once.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  SOUNDS[name](audio.currentTime + delay / 1000);
}

function wake() {
  if (setting("muted")) return;
  audio ??= new AudioContext();
  audio.resume();
  if (noise) return;
  noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  noise.copyToChannel(
    noise.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
}

export function setMuted(muted) {
  changeSetting("muted", muted);
  $("#mute").setAttribute("aria-pressed", muted);
  wake();
  if (!muted) return;
  // Closing it also silences what is sounding now.
  audio?.close();
  audio = undefined;
}

// Browsers allow sound only from a context that a gesture started.
for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, wake);
// Making the context is slow, and should not fall between the first tap and its answer.
addEventListener("load", () => setTimeout(wake));

$("#mute").setAttribute("aria-pressed", setting("muted"));
on("click", "#mute", () => {
  setMuted(!setting("muted"));
  sound("lay");
});
