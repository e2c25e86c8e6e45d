/** Files that the player hands in, by choosing or dropping them, and files that the game hands out. */
import { element, make } from './dom';
import type { Game } from './game';
import { namesIn, writeFile } from './storage';

/** The game's working folder. */
export const DOWNLOADS = '/downloads';
export const CHOSEN = '/chosen';
const DOWNLOAD_LASTS_MS = 60_000;

export function offerDownloads(game: Game): void {
  const files = game.program.FS;
  for (const name of namesIn(files, DOWNLOADS)) {
    const path = `${DOWNLOADS}/${name}`;
    const href = URL.createObjectURL(new Blob([files.readFile(path)], { type: 'application/octet-stream' }));
    files.unlink(path);
    make('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS_MS);
  }
}

/** A file answers the game's question for one, and is otherwise opened. */
async function handIn(game: Game, file: File): Promise<void> {
  const path = `${CHOSEN}/${file.name}`;
  writeFile(game.program.FS, path, new Uint8Array(await file.arrayBuffer()));
  if (game.view?.mode === 'file') game.send({ kind: 'line', text: path });
  else game.act(`open ${path}`);
}

export function acceptFiles(game: Game, onUnreadable: () => void): void {
  const take = async (files: File[]): Promise<void> => {
    for (const file of files) await handIn(game, file).catch(onUnreadable);
  };
  const chooser = element('chooser', HTMLInputElement);
  chooser.addEventListener('change', () => {
    void take([...(chooser.files ?? [])]).then(() => (chooser.value = ''));
  });
  const showTarget = (shown: boolean): boolean => (element('drop').hidden = !shown);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', (event) => showTarget(event.relatedTarget !== null));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showTarget(false);
    const text = event.dataTransfer?.getData('text/plain');
    if (event.dataTransfer?.files.length) void take([...event.dataTransfer.files]);
    else if (text) game.send({ kind: 'paste', text });
  });
}
