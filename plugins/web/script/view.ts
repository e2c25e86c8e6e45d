/** What the game shows, as view_tree.c sends it. sokoban_ui.h says what each part means. */
export type Tone = 'plain' | 'success' | 'warning';

export interface Size {
  width: number;
  height: number;
}

export interface Square {
  row: number;
  column: number;
}

export interface Item {
  label: string;
  text: string;
  done: boolean;
  locked: boolean;
  heading: boolean;
  warning: boolean;
}

export interface Action {
  name: string;
  label: string;
  keys: string;
  on: boolean;
  idle: boolean;
  toolbar: boolean;
  /** Of a brush. */
  cell?: number;
}

export interface Panel {
  title: string;
  footer: string;
  tone: Tone;
  beside: boolean;
  list: boolean;
  first: number;
  total: number;
  selected: number;
  rows: Item[];
  details: Item[];
  preview?: Size;
}

export interface Zoom {
  fits: number;
  steps: number;
}

export interface View {
  language: string;
  mode: string;
  pack: string;
  title: string;
  tone: Tone;
  clipboard: string;
  message: string[];
  stage: number;
  stageCount: number;
  /** Milliseconds until the player has arrived. */
  walkLeft: number;
  newStage: boolean;
  busy: boolean;
  editing: boolean;
  board: Size;
  focus: Square;
  zoom: Zoom;
  status: Item[];
  actions: Action[];
  panel?: Panel;
  prompt?: { label: string; text: string; secret: boolean };
  /** Only when it has changed. */
  skin?: { light: boolean; colours: Record<string, number> };
}

export function actionNamed(view: View, name: string): Action | undefined {
  return view.actions.find((action) => action.name === name);
}

type Branch = Record<string, unknown> | unknown[];

/** Builds a view from the calls that page.h describes. */
export class ViewTree {
  private path: Branch[] = [{}];

  add(name: string, value: unknown): void {
    const branch = this.path.at(-1);
    if (Array.isArray(branch)) branch.push(value);
    else if (branch) branch[name] = value;
  }

  begin(name: string, isList: boolean): void {
    const branch = isList ? [] : {};
    this.add(name, branch);
    this.path.push(branch);
  }

  end(): void {
    this.path.pop();
  }

  take(): View {
    const [view] = this.path;
    this.path = [{}];
    return view as unknown as View;
  }
}
