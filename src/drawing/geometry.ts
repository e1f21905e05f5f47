export type Point = [x: number, y: number];

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function gap([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

/** A point at some share of a turn, clockwise from the top. */
export function polar(radius: number, turn: number): Point {
  const angle = 2 * Math.PI * turn;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Path data for a line through the points. */
export function polyline(points: Point[]): string {
  return `M${points.map((point) => point.map((value) => +value.toFixed(2)).join(' ')).join(' ')}`;
}
