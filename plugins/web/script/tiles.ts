/** Puts the pictures of squares, which C paints, on canvases. */
import type { Pointer } from 'program';
import { make } from './dom';
import type { Game } from './game';
import type { Imports } from './loading';
import type { Size } from './view';

/** Where a board's top left corner is, and how large a square, in a canvas's pixels. */
export interface Placing {
  x: number;
  y: number;
  side: number;
}

const MOST_PICTURES = 400;
const LARGEST_PREVIEW_SIDE = 36;

export class Tiles {
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private target?: Placing & { context: CanvasRenderingContext2D; painted: number };

  constructor(private readonly game: Game) {}

  imports(): Imports {
    return {
      page_draw: (spec, column, row) => this.put(this.picture(spec), column, row, 1, 1),
      page_dots: (pixels, left, top, width, height) => this.put(this.canvasOf(pixels, width, height), left, top, width, height),
    };
  }

  forget(): void {
    this.pictures.clear();
  }

  /** Clears the canvas, and lets C draw on it. Its pictures have the side `painted`. */
  draw<T>(canvas: HTMLCanvasElement, placing: Placing, painted: number, drawing: () => T): T {
    const context = canvas.getContext('2d');
    if (this.pictures.size > MOST_PICTURES) this.forget();
    context?.clearRect(0, 0, canvas.width, canvas.height);
    this.target = context ? { ...placing, context, painted } : undefined;
    return drawing();
  }

  /** `room` and `size` are in CSS pixels. */
  preview(canvas: HTMLCanvasElement, board: Size, room: Size): void {
    const fit = Math.min(room.width / board.width, room.height / board.height, LARGEST_PREVIEW_SIDE);
    this.still(canvas, board, fit, (side) => this.game.program._web_draw_preview(this.game.web, side));
  }

  swatch(cell: number, size: number): HTMLCanvasElement {
    const canvas = make('canvas', { 'aria-hidden': 'true' });
    this.still(canvas, { width: 1, height: 1 }, size, (side) => this.game.program._web_draw_cell(this.game.web, side, cell));
    return canvas;
  }

  private still(canvas: HTMLCanvasElement, board: Size, size: number, drawing: (side: number) => void): void {
    const side = Math.max(Math.floor(size * devicePixelRatio), 1);
    canvas.width = board.width * side;
    canvas.height = board.height * side;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    this.draw(canvas, { x: 0, y: 0, side }, side, () => drawing(side));
  }

  /** The place is in squares. Edges are rounded to pixels, so that squares meet without a seam. */
  private put(picture: HTMLCanvasElement, column: number, row: number, columns: number, rows: number): void {
    if (!this.target) return;
    const { context, x, y, side } = this.target;
    const [left, top] = [Math.round(x + column * side), Math.round(y + row * side)];
    const [right, bottom] = [Math.round(x + (column + columns) * side), Math.round(y + (row + rows) * side)];
    context.imageSmoothingEnabled = picture.width > columns;
    context.drawImage(picture, left, top, right - left, bottom - top);
  }

  private picture(spec: Pointer): HTMLCanvasElement {
    const { program, web } = this.game;
    const key = `${program.HEAP32[spec / 4] ?? 0} ${program.HEAP32[spec / 4 + 1] ?? 0}`; // its eight bytes
    const known = this.pictures.get(key);
    if (known) return known;
    const side = this.target?.painted ?? 1;
    const pixels = program._web_paint(web, spec);
    const canvas = this.canvasOf(pixels, side, side);
    program._free(pixels);
    this.pictures.set(key, canvas);
    return canvas;
  }

  private canvasOf(pixels: Pointer, width: number, height: number): HTMLCanvasElement {
    const canvas = make('canvas', { width: String(width), height: String(height) });
    const bytes = new Uint8ClampedArray(this.game.program.HEAPU8.buffer, pixels, width * height * 4);
    if (pixels) canvas.getContext('2d')?.putImageData(new ImageData(bytes, width), 0, 0);
    return canvas;
  }
}
