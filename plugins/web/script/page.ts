/** Puts the parts together, and shows each view. */
import { Bars, showSkin } from './bars';
import { Board } from './board';
import { Buttons } from './buttons';
import { Dialogs } from './dialogs';
import { element, setText } from './dom';
import { acceptFiles, CHOSEN } from './files';
import type { Game } from './game';
import { Gestures } from './gestures';
import { listenToKeys } from './keyboard';
import { HOME, type Storage } from './storage';
import type { Tiles } from './tiles';
import type { Tone, View } from './view';

export class Page {
  private readonly buttons: Buttons;
  private readonly bars: Bars;
  private readonly board: Board;
  private readonly dialogs: Dialogs;
  private mayBeCleared = true;

  constructor(
    private readonly game: Game,
    private readonly tiles: Tiles,
    private readonly storage: Storage,
    /** The path of the page's own pack, or "". */
    private readonly pack: string,
  ) {
    this.buttons = new Buttons(game, tiles);
    this.bars = new Bars(game, this.buttons, pack !== '');
    this.board = new Board(game, tiles);
    this.dialogs = new Dialogs(game, this.buttons, tiles);
    document.body.classList.toggle('one-pack', pack !== '');
    new Gestures(game, this.board);
    listenToKeys(game);
    acceptFiles(game, () => this.say([game.word('fileUnreadable')], 'warning'));
    storage.onResult = () => this.showNotice();
    element('notice-backup').addEventListener('click', () => game.act(game.view?.editing ? 'write-as' : 'backup'));
    if (isSecureContext) void navigator.storage.persisted().then((lasts) => (this.mayBeCleared = !lasts), () => undefined);
  }

  show(view: View): void {
    if (view.skin) {
      showSkin(view.skin);
      this.tiles.forget();
      this.buttons.skins++;
    }
    this.bars.show(view);
    this.dialogs.show(view);
    this.say(view.message, view.tone);
    this.showNotice();
    this.board.show(view);
    if (view.clipboard && isSecureContext) navigator.clipboard.writeText(view.clipboard).catch(() => undefined);
  }

  private say(lines: string[], tone: Tone): void {
    // The player knows nothing of the folders in memory.
    const folders = [this.pack.replace(/[^/]*$/, ''), `${CHOSEN}/`, `${HOME}/data/sokoban/levels/`];
    const text = folders.reduce((shorter, folder) => shorter.replaceAll(folder, ''), lines.join(' '));
    for (const place of document.querySelectorAll('.message')) {
      setText(place, place === this.dialogs.messagePlace ? text : '');
      place.className = `message ${tone}`;
    }
  }

  /** That storage may be cleared is said when there is something to lose: after a stage. */
  private showNotice(): void {
    const { view } = this.game;
    const refused = !this.storage.works;
    const notice = element('notice');
    notice.hidden = !refused && !(this.mayBeCleared && view?.panel?.beside);
    notice.className = refused ? 'warning' : '';
    setText(element('notice-text'), this.game.word(refused ? 'storageRefused' : 'storageMayGo'));
    setText(element('notice-backup'), this.game.word('backup'));
  }
}
