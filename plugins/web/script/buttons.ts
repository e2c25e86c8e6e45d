/** Buttons for the game's actions. */
import { fill, make } from './dom';
import type { Game } from './game';
import { icon } from './icons';
import type { Tiles } from './tiles';
import { type Action, actionNamed, type View } from './view';

/** These go on while their button is held. */
const REPEATING = ['undo', 'redo', 'back', 'forward'];
const [FIRST_REPEAT_MS, REPEAT_MS] = [400, 90];
const SWITCHES = /^(grip|pen|rectangle|fill|mark|show-.*)$/;
const SWATCH_PIXELS = 28;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function repeatWhileHeld(button: HTMLElement, run: () => void): void {
  let timer = 0;
  let repeated = false;
  const repeat = (): void => {
    repeated = true;
    timer = button.isConnected ? setTimeout(repeat, REPEAT_MS) : 0;
    run();
  };
  button.addEventListener('pointerdown', () => {
    repeated = false;
    timer = setTimeout(repeat, FIRST_REPEAT_MS);
  });
  for (const end of ['pointerup', 'pointerleave', 'pointercancel'])
    button.addEventListener(end, () => clearTimeout(timer));
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  button.addEventListener('click', (event) => {
    if (!repeated || event.detail === 0) run();
  });
}

export class Buttons {
  /** Changes with the skin, since brushes show its tiles. */
  skins = 0;

  constructor(
    private readonly game: Game,
    private readonly tiles: Tiles,
  ) {}

  /** For those of these actions that work now. */
  row(parent: Element, view: View, names: string[], labels: Record<string, string> = {}): void {
    const actions = names
      .flatMap((name) => actionNamed(view, name) ?? [])
      .map((action) => ({ ...action, label: labels[action.name] ?? action.label }));
    const source = [this.skins, actions.map(({ name, label, keys }) => [name, label, keys])];
    fill(parent, source, () => actions.map((action) => this.make(action)));
    actions.forEach(({ name, cell, on, idle }, i) => {
      parent.children[i]?.setAttribute('aria-disabled', String(idle));
      if (cell !== undefined || SWITCHES.test(name)) parent.children[i]?.setAttribute('aria-pressed', String(on));
    });
  }

  private make({ name, label, keys, cell }: Action): HTMLButtonElement {
    const [key] = keys.split(' ');
    const title = capitalised(key ? `${label} (${key})` : label);
    const picture = cell === undefined ? icon(name) : this.tiles.swatch(cell, SWATCH_PIXELS);
    const button = make('button', { type: 'button', title, 'data-action': name }, picture, make('span', {}, capitalised(label)));
    const run = (): void => this.game.act(name);
    // A click leaves the focus on the board, so that Enter and Space stay the game's.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    if (REPEATING.includes(name)) repeatWhileHeld(button, run);
    else button.addEventListener('click', run);
    return button;
  }
}
