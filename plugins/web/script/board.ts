/** Draws the board in each frame in which something moves. The canvas lies under the whole page, so
 * that the board can glide when the room for it changes. */
import { Camera } from './camera';
import { element } from './dom';
import type { Game } from './game';
import type { Placing, Tiles } from './tiles';
import type { View } from './view';

/** In this time, the board covers about two thirds of the way to where the camera wants it. */
const GLIDE_MS = 70;

export class Board {
  readonly camera = new Camera();
  /** A finger or a button is down. */
  held = false;
  /** Two fingers are: the board follows them at once, and its pictures are only stretched. */
  pinched = false;

  private readonly canvas = element('canvas', HTMLCanvasElement);
  private readonly room = element('board');
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  /** Where it was last drawn. Without this it does not glide. */
  private shown?: Placing;
  private shownAt = 0;
  private painted = 1;
  private frame = 0;
  private visible = false;

  constructor(
    private readonly game: Game,
    private readonly tiles: Tiles,
  ) {
    new ResizeObserver(() => this.draw()).observe(this.room);
    addEventListener('resize', () => this.jump());
  }

  show(view: View): void {
    const { width, height } = this.camera.board;
    if (view.newStage || view.board.width !== width || view.board.height !== height) this.shown = undefined;
    this.visible = view.stageCount > 0;
    this.camera.room = this.room.getBoundingClientRect();
    this.camera.follow(view, this.held);
    this.redraw();
  }

  jump(): void {
    this.shown = undefined;
    this.redraw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    if (!this.visible) return;
    this.fitCanvas();
    this.camera.room = this.room.getBoundingClientRect();
    const { corner, side, board } = this.camera;
    const ratio = devicePixelRatio;
    const wanted = { x: Math.round(corner.x * ratio), y: Math.round(corner.y * ratio), side: Math.round(side * ratio) };
    const placing = this.glideTo(wanted);
    this.painted = this.pinched ? this.painted : wanted.side;
    const left = Math.max(Math.floor(-placing.x / placing.side), 0);
    const top = Math.max(Math.floor(-placing.y / placing.side), 0);
    const width = Math.min(Math.ceil(this.canvas.width / placing.side) + 1, board.width - left);
    const height = Math.min(Math.ceil(this.canvas.height / placing.side) + 1, board.height - top);
    const moving = this.tiles.draw(this.canvas, placing, this.painted, () =>
      this.game.program._web_draw_board(this.game.web, this.painted, left, top, width, height),
    );
    if (moving || placing !== wanted) this.redraw();
  }

  private fitCanvas(): void {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * devicePixelRatio), Math.round(box.height * devicePixelRatio)];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
  }

  /** Returns `wanted` itself once it has arrived. */
  private glideTo(wanted: Placing): Placing {
    const now = performance.now();
    const from = this.stillness.matches ? wanted : (this.shown ?? wanted);
    const left = Math.exp(-Math.min(now - this.shownAt, GLIDE_MS / 2) / GLIDE_MS);
    const between = (name: keyof Placing): number => wanted[name] + (from[name] - wanted[name]) * left;
    const next = { x: between('x'), y: between('y'), side: between('side') };
    const gap = Math.abs(next.x - wanted.x) + Math.abs(next.y - wanted.y) + 10 * Math.abs(next.side - wanted.side);
    this.shownAt = now;
    return (this.shown = gap < 1 ? wanted : next);
  }
}
