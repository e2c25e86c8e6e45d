/** A panel's rows, as a list to choose from or as a text. */
import { pairs } from './bars';
import { element, fill, make } from './dom';
import type { Game } from './game';
import { icon } from './icons';
import type { Item, Panel } from './view';

/** Rows with two columns become pairs of a term and its value. */
export function textOf(rows: Item[]): HTMLElement[] {
  const parts: HTMLElement[] = [];
  for (const row of rows) {
    const paired = row.label !== '' && row.text !== '';
    if (paired && !(parts.at(-1) instanceof HTMLDListElement)) parts.push(make('dl'));
    if (paired) parts.at(-1)?.append(...pairs([row]));
    else parts.push(make(row.heading ? 'h3' : 'p', {}, row.label + row.text));
  }
  return parts;
}

export class List {
  private readonly rows = element('rows');
  private selected?: Element | null;

  constructor(private readonly game: Game) {
    this.rows.addEventListener('click', ({ target }) => {
      const row = target instanceof Element ? target.closest<HTMLElement>('[role=option]')?.dataset.row : undefined;
      if (row) game.send({ kind: 'row', row: Number(row) });
    });
    // The game keeps the selected row among those that it gives. Turning one page too many and then
    // back puts it at the end that the player is looking at.
    const turn = (...names: string[]) => (): void => names.forEach((name) => game.act(name));
    element('earlier').addEventListener('click', turn('left'));
    element('later').addEventListener('click', turn('right', 'right', 'left'));
  }

  show(panel: Panel): void {
    const { rows } = this;
    const isNew = fill(rows, [panel.list, panel.first, panel.rows], () => (panel.list ? this.groups(panel) : textOf(panel.rows)));
    rows.setAttribute('role', panel.list && panel.total > 0 ? 'listbox' : 'group');
    this.showPaging('earlier', panel.first > 0);
    this.showPaging('later', panel.first + panel.rows.length < panel.total);
    const selected = document.getElementById(`row-${panel.selected}`);
    if (selected === this.selected) return;
    this.selected?.setAttribute('aria-selected', 'false');
    selected?.setAttribute('aria-selected', 'true');
    selected?.scrollIntoView({ block: isNew && !this.selected ? 'center' : 'nearest' });
    for (const owner of [rows, element('search')])
      if (selected) owner.setAttribute('aria-activedescendant', selected.id);
      else owner.removeAttribute('aria-activedescendant');
    this.selected = selected;
  }

  /** For when another panel takes its place. */
  reset(): void {
    this.selected = undefined;
    fill(this.rows, null, () => []);
  }

  private showPaging(name: string, shown: boolean): void {
    element(name).hidden = !shown;
    element(name).textContent = this.game.word(name);
  }

  private groups(panel: Panel): HTMLElement[] {
    const groups: HTMLElement[] = [];
    panel.rows.forEach((row, i) => {
      if (row.heading || i === 0) groups.push(make('div', { role: 'group', 'aria-label': row.heading ? row.label : panel.title }));
      const heading = row.heading && make('div', { class: 'heading', 'aria-hidden': 'true' }, row.label);
      groups.at(-1)?.append(heading || this.option(row, panel.first + i));
    });
    return groups;
  }

  private option({ label, text, done, locked }: Item, number: number): HTMLElement {
    const attributes = { role: 'option', id: `row-${number}`, 'data-row': String(number), 'aria-selected': 'false' };
    return make(
      'div',
      { ...attributes, class: done ? 'done' : locked ? 'locked' : '' },
      make('span', { class: 'label' }, label.trim()),
      done && make('span', { class: 'unseen' }, this.game.word('done')),
      make('span', { class: 'text' }, text),
      icon(done ? 'done' : locked ? 'locked' : ''),
    );
  }
}
