/** Starts the page; or, in a worker, checks one passphrase. docs/architecture.md has an overview. */
import type { FileSystem } from 'program';
import { element, setText } from './dom';
import { DOWNLOADS, offerDownloads } from './files';
import { Game } from './game';
import { type Imports, instantiate, ownRuntime, unpack } from './loading';
import { Page } from './page';
import { findRoot, PassphraseWork } from './passphrase';
import { soundImports } from './sound';
import { HOME, readStored, Storage, writeFile } from './storage';
import { Tiles } from './tiles';

/** Where the game looks for what is installed. */
const SHARED = '/game/share/sokoban';
const RUNTIME = `${SHARED}/runtime.html`;

/** Returns the path of the page's own pack, or "" if it has none. That is the page's address, so
 * that the game takes a new page at the same address for a changed pack. */
async function writeFiles(files: FileSystem): Promise<string> {
  for (const bundled of document.querySelectorAll<HTMLElement>('[data-file]'))
    writeFile(files, `${SHARED}/${bundled.dataset.file ?? ''}`, await unpack(bundled));
  files.mkdirTree(DOWNLOADS);
  files.chdir(DOWNLOADS);
  const pack = element('pack').textContent;
  if (pack.trim() === '') return '';
  const address = location.pathname.replace(/(%[89a-f][0-9a-f]|%20)+/gi, (part) => new URLSearchParams(`=${part}`).get('') ?? part);
  const path = `/pages/${address}`.replace(/\/$/, '/index.html').replace(/\/+/g, '/');
  writeFile(files, path, pack);
  return path;
}

function followSystem(game: Game, query: string, name: string, yes: string, no: string): void {
  const media = matchMedia(query);
  const follow = (): void => game.prefer(name, media.matches ? yes : no);
  media.addEventListener('change', () => {
    follow();
    game.turn();
  });
  follow();
}

function fail(reason: unknown): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  document.body.dataset.mode = 'failed';
  setText(element('failure-reason'), reason instanceof Error ? reason.message : String(reason));
}

async function start(script: string): Promise<void> {
  const reading = readStored();
  document.body.prepend(element('layout', HTMLTemplateElement).content.cloneNode(true));
  const code = await WebAssembly.compile(await unpack(element('program')));
  const imports: Imports = {};
  const folders = { XDG_DATA_HOME: `${HOME}/data`, XDG_CONFIG_HOME: `${HOME}/config`, XDG_CACHE_HOME: '/cache' };
  const game = new Game(await instantiate(code, imports, { ...folders, LANG: navigator.language.replace('-', '_') }));
  const tiles = new Tiles(game);
  const passphrases = new PassphraseWork(game, code, script);
  Object.assign(imports, game.imports(), tiles.imports(), passphrases.imports(), soundImports(game));

  const pack = await writeFiles(game.program.FS);
  const storage = new Storage(game.program.FS, await reading);
  game.start(pack);
  const page = new Page(game, tiles, storage, pack);
  game.onView = (view) => {
    if (!view.busy) passphrases.forget();
    // Only the editor needs this, and it would slow the start.
    if (view.editing && !game.program.FS.analyzePath(RUNTIME).exists) writeFile(game.program.FS, RUNTIME, ownRuntime());
    storage.save();
    offerDownloads(game);
    page.show(view);
  };
  game.onEnd = fail;
  followSystem(game, '(prefers-color-scheme: light)', 'skin', 'light', 'dark');
  followSystem(game, '(prefers-reduced-motion: reduce)', 'speed', 'instant', 'normal');
  game.turn();
}

if (typeof document === 'undefined') {
  onmessage = ({ data }: MessageEvent<Parameters<typeof findRoot>[0]>) => {
    findRoot(data).then(postMessage, () => postMessage(null));
  };
} else {
  start(document.currentScript?.textContent ?? '').catch(fail);
}
