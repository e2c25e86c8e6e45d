/** Which part of the board is in sight, and how large. Lengths are in CSS pixels. */
import type { Size, Square, View, Zoom } from './view';

export interface Point {
  x: number;
  y: number;
}

const LARGEST_USUAL_SIDE = 84;
/** A board that would fit only with smaller squares than the first scrolls, at the second size. */
const [SMALLEST_USUAL_SIDE, SCROLLING_SIDE] = [9, 20];
const LARGEST_SIDE = 128;
const ZOOM_STEP = 1.25;
/** The sight moves when the player comes within this share of it from its edge. */
const MARGIN = 0.25;

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export class Camera {
  room = new DOMRect(0, 0, 1, 1);
  board: Size = { width: 1, height: 1 };
  /** The side that the player has zoomed to; 0 for the whole board. */
  private chosen?: number;
  /** The place on the board, in squares, that is in the middle of the room. */
  private centre: Point = { x: 0, y: 0 };
  private focus: Square = { row: -1, column: -1 };
  private zoom: Zoom = { fits: 0, steps: 0 };

  /** A whole number of the screen's pixels, so that tiles are sharp. */
  get side(): number {
    const whole = this.wholeSide;
    const side = clamp(this.chosen ?? (whole < SMALLEST_USUAL_SIDE ? SCROLLING_SIDE : whole), whole, LARGEST_SIDE);
    return Math.max(Math.floor(side * devicePixelRatio), 1) / devicePixelRatio;
  }

  get scrolls(): boolean {
    return this.side > this.wholeSide + 1 / devicePixelRatio;
  }

  /** Where the board's top left corner is. */
  get corner(): Point {
    const { room, side } = this;
    const along = (centre: number, squares: number, length: number): number =>
      squares * side <= length ? squares / 2 : clamp(centre, length / side / 2, squares - length / side / 2);
    this.centre = {
      x: along(this.centre.x, this.board.width, room.width),
      y: along(this.centre.y, this.board.height, room.height),
    };
    return { x: room.x + room.width / 2 - this.centre.x * side, y: room.y + room.height / 2 - this.centre.y * side };
  }

  /** With `held`, a finger or a button is down, and the board must not slip from under it. */
  follow(view: View, held: boolean): void {
    const resized = view.board.width !== this.board.width || view.board.height !== this.board.height;
    this.board = view.board;
    if (view.newStage && resized) this.chosen = undefined;
    const zoomed = this.takeZoom(view.zoom);
    const moved = view.focus.row !== this.focus.row || view.focus.column !== this.focus.column;
    this.focus = view.focus;
    if (view.newStage || zoomed) this.centre = { x: view.focus.column + 0.5, y: view.focus.row + 0.5 };
    else if (moved && !held) this.keepInSight(view.editing ? 0 : MARGIN);
  }

  pan(by: Point): void {
    this.centre = { x: this.centre.x - by.x / this.side, y: this.centre.y - by.y / this.side };
  }

  /** What is at that point stays there. */
  scale(factor: number, at: Point): void {
    const { corner, side } = this;
    this.chosen = clamp(Math.max(this.chosen ?? side, this.wholeSide) * factor, this.wholeSide, LARGEST_SIDE);
    const now = this.corner;
    const grown = this.side / side;
    this.pan({ x: at.x - (at.x - corner.x) * grown - now.x, y: at.y - (at.y - corner.y) * grown - now.y });
  }

  squareAt(point: Point): Square {
    const { corner, side } = this;
    return { row: Math.floor((point.y - corner.y) / side), column: Math.floor((point.x - corner.x) / side) };
  }

  private get wholeSide(): number {
    return Math.min(this.room.width / this.board.width, this.room.height / this.board.height, LARGEST_USUAL_SIDE);
  }

  /** Returns whether the game's zoom actions were used. */
  private takeZoom(zoom: Zoom): boolean {
    const fitted = zoom.fits !== this.zoom.fits;
    const steps = zoom.steps - (fitted ? 0 : this.zoom.steps);
    this.zoom = zoom;
    if (fitted) this.chosen = this.scrolls ? 0 : undefined;
    if (steps !== 0) this.chosen = this.side * ZOOM_STEP ** steps;
    return fitted || steps !== 0;
  }

  private keepInSight(margin: number): void {
    const near = (centre: number, square: number, length: number): number => {
      const reach = Math.max((length / this.side) * (0.5 - margin) - 0.5, 0);
      return clamp(centre, square + 0.5 - reach, square + 0.5 + reach);
    };
    this.centre = {
      x: near(this.centre.x, this.focus.column, this.room.width),
      y: near(this.centre.y, this.focus.row, this.room.height),
    };
  }
}
