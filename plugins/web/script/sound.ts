/** Plays the tunes that C makes. */
import type { Game } from './game';
import type { Imports } from './loading';

export function soundImports(game: Game): Imports {
  let output: AudioContext | undefined;
  const play = (samples: Float32Array<ArrayBuffer>, sampleRate: number): void => {
    // A browser lets sound start only after the player has done something, as they now have.
    output ??= new AudioContext();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start();
    if (output.state === 'suspended') void output.resume();
  };
  return {
    // Opening the device takes a while, so the move is drawn first.
    page_play: (samples, count, rate) => {
      const copy = game.program.HEAPF32.slice(samples / 4, samples / 4 + count);
      requestAnimationFrame(() => setTimeout(play, 0, copy, rate));
    },
  };
}
