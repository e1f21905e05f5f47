import type { ReactiveControllerHost } from 'lit';
import type { Board } from '../../core/board.js';
import { drawingOf } from '../../drawing/drawing.js';
import { SMALL_DIGITS } from '../../drawing/picture.js';

/** The space that a picture has, in pixels, and the font size there. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

/** In ems. Nothing in a picture is smaller: it draws less instead. */
export const SMALLEST_TEXT = 0.8;
const SMALLEST_DIGIT = 0.705;

/** The size in ems of the smallest drawing of a board whose digits can still be read. */
export function smallestBoard(board: Board): { width: number; height: number } {
  const { width, height, digitSize } = drawingOf(board);
  const scale = SMALLEST_DIGIT / (SMALL_DIGITS * digitSize);
  return { width: width * scale, height: height * scale };
}

/** Measures the element that `ref` gives it, and has the host draw again when that changes. */
export class RoomMeter {
  /** A guess until the element has been laid out. */
  room: Room = { width: 640, height: 260, em: 15 };
  readonly #host: ReactiveControllerHost;
  #observer?: ResizeObserver;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  readonly watch = (element?: Element): void => {
    this.#observer?.disconnect();
    if (!element) return;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width === 0) return;
      this.room = { width, height, em: parseFloat(getComputedStyle(element).fontSize) };
      // Not at once: a layout that changes while sizes are being reported is an error.
      setTimeout(() => this.#host.requestUpdate());
    });
    this.#observer.observe(element);
  };
}
