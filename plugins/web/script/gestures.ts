/** The mouse and fingers on the board.
 *
 * The game hears of a mouse at once. A finger is ambiguous until it moves or lifts: a tap walks or
 * picks a box, a swipe is one step, a drag that starts on a box takes that box along, and a second
 * finger makes it a pinch. In the editor, a finger that moves draws. */
import type { Board } from './board';
import type { Point } from './camera';
import { element } from './dom';
import type { Game, Input } from './game';

const SWIPE_PIXELS = 18;
const DRAG_PIXELS = 8;
/** A drag this quick to where the box cannot go was a swipe that happened to start on a box. */
const FLICK_MS = 300;
/** Of a wheel's turning: what doubles the zoom, and what undoes one move. */
const [WHEEL_TO_DOUBLE, WHEEL_TO_UNDO] = [200, 100];

interface Touch {
  start: Point;
  time: number;
  state: 'unclear' | 'dragging' | 'spent';
}

function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function swipe(from: Point, to: Point): Input {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const across = x < 0 ? 'left' : 'right';
  return { kind: 'action', text: Math.abs(x) > Math.abs(y) ? across : y < 0 ? 'up' : 'down' };
}

export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private touch?: Touch;
  private lastSquare = '';
  private turned = 0;

  constructor(
    private readonly game: Game,
    private readonly board: Board,
  ) {
    const room = element('board');
    room.addEventListener('pointerdown', (event) => {
      room.setPointerCapture(event.pointerId);
      this.down(event);
    });
    room.addEventListener('pointermove', (event) => this.move(event));
    room.addEventListener('pointerup', (event) => this.up(event));
    room.addEventListener('pointercancel', (event) => this.up(event));
    room.addEventListener('contextmenu', (event) => event.preventDefault());
    room.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  private at(kind: Input['kind'], point: Point, more: Partial<Input> = {}): Input {
    return { kind, ...this.board.camera.squareAt(point), ...more };
  }

  private down(event: PointerEvent): void {
    const point = pointOf(event);
    this.board.held = true;
    if (event.pointerType === 'mouse') {
      this.game.send(this.at('press', point, { button: event.button, shift: event.shiftKey }));
      return;
    }
    this.fingers.set(event.pointerId, point);
    if (this.touch?.state === 'dragging') this.game.send({ kind: 'release' });
    this.board.pinched = this.fingers.size > 1;
    this.touch = { start: point, time: event.timeStamp, state: this.board.pinched ? 'spent' : 'unclear' };
  }

  private move(event: PointerEvent): void {
    const point = pointOf(event);
    const before = this.fingers.get(event.pointerId);
    if (before) this.fingers.set(event.pointerId, point);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (before && other) this.pinch(before, point, other);
    else if (this.touch?.state === 'unclear') this.decide(this.touch, point);
    else if (this.touch?.state !== 'spent') this.hover(point, event.buttons === 0 ? -1 : 0);
  }

  private up(event: PointerEvent): void {
    const { touch } = this;
    const point = pointOf(event);
    this.fingers.delete(event.pointerId);
    this.board.held = this.fingers.size > 0;
    if (this.board.held) return;
    this.touch = undefined;
    if (this.board.pinched) this.board.jump();
    this.board.pinched = false;
    if (event.type === 'pointercancel') this.game.send({ kind: 'release' });
    else if (!touch) this.game.send(this.at('release', point, { button: event.button }));
    else if (touch.state === 'unclear') this.game.send(this.at('press', touch.start), this.at('release', touch.start));
    else if (touch.state === 'dragging') this.drop(touch, point, event.timeStamp);
  }

  private decide(touch: Touch, point: Point): void {
    const { row, column } = this.board.camera.squareAt(touch.start);
    const { program, web, view } = this.game;
    const drags = view?.editing === true || (view?.panel === undefined && program._web_has_box(web, row, column) !== 0);
    if (distance(touch.start, point) < (drags ? DRAG_PIXELS : SWIPE_PIXELS)) return;
    touch.state = drags ? 'dragging' : 'spent';
    if (!drags) this.game.send(swipe(touch.start, point));
    else if (view?.editing) this.game.send(this.at('press', touch.start), this.at('move', point));
    else if (!program._web_is_selected(web, row, column)) this.game.send(this.at('press', touch.start));
  }

  private drop(touch: Touch, point: Point, time: number): void {
    const { row, column } = this.board.camera.squareAt(point);
    const { program, web, view } = this.game;
    const flicked = time - touch.time < FLICK_MS && distance(touch.start, point) >= SWIPE_PIXELS;
    const missed = view?.editing === false && program._web_is_reachable(web, row, column) === 0;
    this.game.send(flicked && missed ? swipe(touch.start, point) : this.at('release', point));
  }

  private hover(point: Point, button: number): void {
    const input = this.at('move', point, { button });
    const square = JSON.stringify(input);
    if (this.game.view?.editing && square !== this.lastSquare) this.game.send(input);
    this.lastSquare = square;
  }

  private pinch(before: Point, point: Point, other: Point): void {
    const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
    this.board.camera.pan({ x: (point.x - before.x) / 2, y: (point.y - before.y) / 2 });
    this.board.camera.scale(distance(point, other) / Math.max(distance(before, other), 1), middle);
    this.board.jump();
  }

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { camera } = this.board;
    if (event.ctrlKey) camera.scale(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), pointOf(event));
    else if (camera.scrolls) camera.pan({ x: -event.deltaX, y: -event.deltaY });
    else this.turned += event.deltaY;
    this.board.jump();
    if (Math.abs(this.turned) < WHEEL_TO_UNDO) return;
    this.game.send({ kind: this.turned < 0 ? 'wheel-up' : 'wheel-down' });
    this.turned = 0;
  }
}
