/** Runs the game: gives it input, takes its turns on time, and passes its views on. */
import type { Pointer, Program } from 'program';
import type { Imports } from './loading';
import { type View, ViewTree } from './view';

/** As input.c reads it. */
export interface Input {
  kind: 'key' | 'line' | 'paste' | 'action' | 'press' | 'move' | 'release' | 'wheel-up' | 'wheel-down' | 'row';
  text?: string;
  row?: number;
  column?: number;
  /** As in a mouse event, or -1 for none. */
  button?: number;
  shift?: boolean;
  control?: boolean;
}

const TURN_NEVER = -2;

export class Game {
  /** The front end's instance. */
  web: Pointer = 0;
  view?: View;
  /** The least time between turns, for while a job can only wait. */
  patience = 0;
  onView: (view: View) => void = () => undefined;
  onEnd: (reason: unknown) => void = () => undefined;

  private host: Pointer = 0;
  private readonly inputs: Input[] = [];
  private readonly tree = new ViewTree();
  private fresh?: View;
  private turning = false;
  private ended = false;
  private timer = 0;
  /** A timer of no length would soon be held to 4 ms, and a search would idle half the time. */
  private readonly atOnce = new MessageChannel();
  private dueAtOnce = false;

  constructor(readonly program: Program) {
    this.atOnce.port1.onmessage = () => {
      this.dueAtOnce = false;
      this.turn();
    };
  }

  imports(): Imports {
    const text = (pointer: Pointer): string => this.program.UTF8ToString(pointer);
    return {
      page_attach: (web) => (this.web = web),
      page_begin: (name, isList) => this.tree.begin(text(name), isList !== 0),
      page_end: () => this.tree.end(),
      page_text: (name, value) => this.tree.add(text(name), text(value)),
      page_number: (name, value) => this.tree.add(text(name), value),
      page_flag: (name, value) => this.tree.add(text(name), value !== 0),
      page_show: () => (this.fresh = this.tree.take()),
      page_take_input: (numbers) => this.takeInput(numbers),
    };
  }

  start(pack: string): void {
    this.host = this.withTexts([pack], (path) => this.program._host_start(path));
    if (!this.host) throw new Error('out of memory');
  }

  send(...inputs: Input[]): void {
    this.inputs.push(...inputs);
    this.turn();
  }

  act(text: string): void {
    this.send({ kind: 'action', text });
  }

  prefer(name: string, value: string): void {
    this.withTexts([name, value], (...texts) => this.program._host_prefer(this.host, ...(texts as [number, number])));
  }

  word(name: string): string {
    return this.program.UTF8ToString(this.withTexts([name], (text) => this.program._host_word(this.host, text)));
  }

  /** Showing a view may itself cause input, which then waits for the next turn. */
  turn(): void {
    if (this.turning) {
      if (!this.ended) this.schedule(0);
      return;
    }
    this.turning = true;
    try {
      this.takeTurn();
      this.turning = false;
    } catch (fault) {
      // The game's memory cannot be trusted now, so it gets no other turn.
      this.ended = true;
      this.onEnd(fault);
    }
  }

  private takeTurn(): void {
    const wait = this.program._host_turn(this.host);
    const view = this.fresh;
    this.fresh = undefined;
    this.view = view ?? this.view;
    if (view) this.onView(view);
    clearTimeout(this.timer);
    if (wait === TURN_NEVER) throw new Error(this.program.UTF8ToString(this.program._host_failure(this.host)));
    if (wait >= 0) this.schedule(Math.max(wait, this.patience));
  }

  private schedule(wait: number): void {
    if (wait > 0) this.timer = setTimeout(() => this.turn(), wait);
    else if (!this.dueAtOnce) this.atOnce.port2.postMessage(null);
    this.dueAtOnce ||= wait === 0;
  }

  private takeInput(numbers: Pointer): Pointer {
    const input = this.inputs.shift();
    if (!input) return 0;
    const { kind, text = '', row = -1, column = -1, button = 0, shift = false, control = false } = input;
    this.program.HEAP32.set([row, column, button, Number(shift), Number(control)], numbers / 4);
    return this.program.allocateUTF8(`${kind}\t${text}`);
  }

  private withTexts<T>(texts: string[], call: (...pointers: Pointer[]) => T): T {
    const pointers = texts.map((text) => this.program.allocateUTF8(text));
    const result = call(...pointers);
    for (const pointer of pointers) this.program._free(pointer);
    return result;
  }
}
