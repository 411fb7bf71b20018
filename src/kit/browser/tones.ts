/** A note's pitch in hertz, and its start and length in seconds. */
export type Tone = readonly [pitch: number, start: number, length: number];

const VOLUME = 0.06;

let context: AudioContext | null = null;

export function playTones(tones: readonly Tone[]): void {
  if (typeof AudioContext !== 'function') return;
  context ??= new AudioContext();
  for (const [pitch, start, length] of tones) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { frequency: pitch, type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.015);
    envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
    voice.connect(envelope).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
