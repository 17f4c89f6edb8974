import type { Moment } from '../../../ui/table/moment.js';

// Every sound is made here from noise and plain tones, so there is no file to fetch.

let audio: AudioContext | undefined;

/** Plays a source with a quick attack and a long decay. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  after: number,
  seconds: number,
  volume: number,
): void {
  const { context } = source;
  const at = context.currentTime + after;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(volume, at + 0.004)
    .exponentialRampToValueAtTime(0.001, at + seconds);
  output.connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(at + seconds);
}

/** A die that hits the table: a burst of noise, narrowed to a knock. */
function knock(context: AudioContext, after: number, volume: number): void {
  const buffer = context.createBuffer(1, context.sampleRate / 20, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, {
    type: 'bandpass',
    frequency: 1400 + 1800 * Math.random(),
    Q: 5,
  });
  strike(noise, noise.connect(filter), after, 0.05, volume);
}

/** Notes in semitones from the A above middle C, one after another. The last rings on. */
function tune(context: AudioContext, notes: readonly number[], gap: number, ring: number): void {
  for (const [index, note] of notes.entries()) {
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    strike(tone, tone, index * gap, index === notes.length - 1 ? ring : 2.5 * gap, 0.16);
  }
}

/** Each die lands as its tumble ends, and bounces twice. */
function clatter(context: AudioContext, dice: number): void {
  for (let die = 0; die < dice; die++) {
    const lands = 0.1 + 0.12 * Math.random();
    for (const [bounce, volume] of [1.4, 0.7, 0.3].entries())
      knock(context, lands + 0.085 * bounce ** 0.8, volume);
  }
}

const TUNES: Readonly<Record<Exclude<Moment, 'throw'>, [notes: number[], gap: number, ring: number]>> = {
  bank: [[10, 15], 0.08, 0.4],
  hot: [[3, 7, 10, 15, 19, 22], 0.055, 0.6],
  bust: [[-7, -8, -9, -14], 0.16, 0.7],
  win: [[3, 3, 7, 10, 15, 10, 15, 19], 0.12, 1.3],
  loss: [[-2, -5, -9], 0.22, 0.9],
};

export function sound(moment: Moment, dice: number): void {
  audio ??= new AudioContext();
  void audio.resume();
  if (moment === 'throw') clatter(audio, dice);
  else tune(audio, ...TUNES[moment]);
}
