/** What the game lays over the board: a list or a text in a dialog, a question for a line or a
 * file, and the card that stands beside a cleared board. */
import { pairs } from './bars';
import { type Buttons, capitalised } from './buttons';
import { element, fill, setText } from './dom';
import type { Game } from './game';
import { icon } from './icons';
import { List, textOf } from './list';
import type { Tiles } from './tiles';
import { actionNamed, type Panel, type View } from './view';

/** A dialog does these by its own means, or has no use for them. */
const WITHOUT_BUTTON = /^(up|down|left|right|start|end|search|cancel|command|type|open)$/;
/** Lists in which a tap on a row does all. */
const WITHOUT_BUTTONS = ['menu', 'choice', 'settings'];
/** By mode. */
const CARD_BUTTONS: Record<string, string[]> = {
  cleared: ['retry', 'replay', 'export-pack', 'select'],
  ending: ['export-pack', 'next-pack', 'select'],
  unopened: ['select'],
};

function ownActions(view: View): string[] {
  const names = view.actions.map(({ name }) => name).filter((name) => !WITHOUT_BUTTON.test(name));
  const opens = view.mode === 'library' ? ['open'] : [];
  return [...opens, ...names.filter((name) => name !== 'select'), 'select'];
}

/** Returns whether it has just opened. */
function setOpen(dialog: HTMLDialogElement, open: boolean): boolean {
  if (open === dialog.open) return false;
  if (open) dialog.showModal();
  else dialog.close();
  return open;
}

export class Dialogs {
  private readonly panel = element('panel', HTMLDialogElement);
  private readonly question = element('question', HTMLDialogElement);
  private readonly search = element('search', HTMLInputElement);
  private readonly answer = element('answer', HTMLInputElement);
  private readonly list: List;
  private panelMode = '';
  /** What the question on show asks; "" once it has been answered. */
  private asked = '';

  constructor(
    private readonly game: Game,
    private readonly buttons: Buttons,
    private readonly tiles: Tiles,
  ) {
    this.list = new List(game);
    for (const dialog of [this.panel, this.question]) this.cancelBy(dialog);
    this.search.addEventListener('input', () =>
      game.send({ kind: 'action', text: 'search' }, { kind: 'key', text: 'u', control: true }, { kind: 'paste', text: this.search.value }),
    );
    element('form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  /** The message goes where the player is looking, since a dialog shuts out all else. */
  get messagePlace(): HTMLElement {
    if (this.question.open) return element('question-message');
    return element(this.panel.open ? 'panel-message' : 'message');
  }

  show(view: View): void {
    const { panel } = view;
    const asks = view.mode === 'prompt' || view.mode === 'file';
    if (!asks) setOpen(this.question, false);
    this.showCard(view, panel?.beside ? panel : undefined);
    if (panel && !panel.beside) this.showPanel(view, panel, asks);
    else setOpen(this.panel, false);
    if (asks) this.ask(view);
    else this.asked = '';
    if (!this.panel.open && !asks && document.activeElement === document.body) element('board').focus();
  }

  private cancelBy(dialog: HTMLDialogElement): void {
    const close = dialog.querySelector('.close');
    close?.append(icon('cancel') ?? '');
    close?.addEventListener('click', () => this.cancel());
    dialog.addEventListener('pointerdown', ({ target }) => {
      if (target === dialog) this.cancel();
    });
    dialog.addEventListener('cancel', (event) => {
      event.preventDefault();
      this.cancel();
    });
  }

  /** While a list is being searched, the game's first cancel only ends the search. */
  private cancel(): void {
    if (this.game.view?.prompt && !this.question.open) this.game.act('cancel');
    this.game.act('cancel');
  }

  private showCard(view: View, panel?: Panel): void {
    const card = element('card');
    const unopened = view.mode === 'unopened';
    if (card.hidden) card.style.setProperty('--delay', `${Math.max(view.walkLeft, 0)}ms`);
    card.hidden = !panel && !unopened;
    card.className = panel?.tone ?? '';
    setText(element('card-title'), unopened ? this.game.word('locked') : (panel?.title ?? ''));
    fill(element('card-text'), panel?.rows ?? [], () => textOf(panel?.rows ?? []));
    const names = CARD_BUTTONS[view.mode];
    if (names) this.buttons.row(element('card-buttons'), view, names, unopened ? { select: this.game.word('unlock') } : {});
  }

  private showPanel(view: View, panel: Panel, covered: boolean): void {
    const opened = setOpen(this.panel, true);
    this.panel.querySelector('.close')?.setAttribute('aria-label', this.game.word('close'));
    setText(element('panel-title'), panel.title);
    if (opened || (!covered && !view.busy && view.mode !== this.panelMode)) this.begin(view, panel);
    if (!covered) this.showControls(view, panel);
    this.showPreview(panel);
    this.list.show(panel);
  }

  private begin(view: View, panel: Panel): void {
    this.panelMode = this.panel.dataset.mode = view.mode;
    this.panel.className = `${panel.tone} ${panel.list ? 'list' : 'text'}`;
    this.search.value = '';
    this.list.reset();
    element('rows').focus();
  }

  /** A key may have started a search in the game, and then the field takes it over. */
  private showControls(view: View, panel: Panel): void {
    const search = actionNamed(view, 'search');
    this.search.hidden = !search;
    this.search.placeholder = this.search.ariaLabel = capitalised(search?.label ?? '');
    if (view.prompt && document.activeElement !== this.search) {
      this.search.value = view.prompt.text;
      this.search.focus();
    } else if (!view.prompt && this.search.value !== '') {
      this.search.value = '';
      element('rows').focus();
    }
    // Elsewhere, a footer only names keys.
    setText(element('panel-footer'), view.mode === 'settings' ? panel.footer : '');
    const names = WITHOUT_BUTTONS.includes(view.mode) ? [] : ownActions(view);
    this.buttons.row(element('panel-buttons'), view, view.busy ? ['cancel'] : names);
  }

  private showPreview({ preview, details }: Panel): void {
    const canvas = element('preview', HTMLCanvasElement);
    if (preview || details.length > 0) this.panel.classList.add('previews');
    canvas.hidden = !preview;
    fill(element('details'), details, () => pairs(details));
    if (preview) this.tiles.preview(canvas, preview, element('preview-room').getBoundingClientRect());
  }

  private ask(view: View): void {
    const { label = '', text = '', secret = false } = view.prompt ?? {};
    const wantsFile = view.mode === 'file';
    setOpen(this.question, true);
    if (this.asked === label) return;
    this.asked = label;
    this.question.className = wantsFile ? 'file' : '';
    this.question.querySelector('.close')?.setAttribute('aria-label', this.game.word('close'));
    setText(element('label'), label.replace(/(?<=.):\s*$/, ''));
    setText(element('accept'), capitalised(wantsFile ? this.game.word('chooseFile') : (actionNamed(view, 'select')?.label ?? '')));
    Object.assign(this.answer, { type: secret ? 'password' : 'text', value: text, hidden: wantsFile, readOnly: false });
    if (wantsFile) element('accept').focus();
    else this.answer.select();
    if (!wantsFile) this.answer.focus();
  }

  /** A passphrase takes a while to check, and the game shows nothing new meanwhile. */
  private submit(): void {
    if (this.game.view?.mode === 'file') {
      element('chooser').click();
    } else if (!this.answer.readOnly) {
      const text = this.answer.value;
      Object.assign(this.answer, { value: '', readOnly: true });
      this.question.className = 'waiting';
      this.asked = '';
      this.game.send({ kind: 'line', text });
    }
  }
}
