/** Gives the game the keys that neither the browser nor the focused element needs. */
import type { Game } from './game';

/** Those that a search field passes on to its list. */
const LIST_KEYS = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Enter'];
/** With Ctrl, in the editor. All others stay the browser's. */
const EDITOR_KEYS = ['a', 's', 'x', 'y'];

function belongsToTarget({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return target.type !== 'search' || !LIST_KEYS.includes(key);
  return target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
}

/** The keys that are not characters have longer names, such as Tab and F5. */
function isForGame(key: string): boolean {
  return /^(.|Arrow.*|Page.*|Home|End|Enter|Backspace|Delete|Insert)$/u.test(key);
}

function press(game: Game, event: KeyboardEvent): boolean {
  const { key } = event;
  // AltGr types characters, though some systems report it as Ctrl and Alt.
  const control = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (key === 'Escape') game.act('cancel');
  else if (belongsToTarget(event) || (event.altKey && /^\w/.test(key))) return false;
  else if (control && key.toLowerCase() === 'z') game.act(event.shiftKey ? 'redo' : 'undo');
  else if (control ? game.view?.editing && EDITOR_KEYS.includes(key) : isForGame(key))
    game.send({ kind: 'key', text: key, shift: event.shiftKey, control });
  else return false;
  return true;
}

export function listenToKeys(game: Game): void {
  addEventListener('keydown', (event) => {
    if (!event.isComposing && press(game, event)) event.preventDefault();
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    // A field would join the rows of a board into one line.
    const isBoard = /#.*\n.*#/s.test(text ?? '');
    if (!text || (event.target instanceof HTMLInputElement && !isBoard)) return;
    event.preventDefault();
    game.send({ kind: 'paste', text });
  });
}
