import { parseBoard, sidesOf } from '../core/board.js';
import { parsePuzzle, type PuzzleOptions } from '../core/puzzle.js';
import type { DiamondPuzzle } from '../ui/element.js';

const field = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;

/** Wires up the board, sides, goal and language fields. Returns a function that refreshes them. */
export function connectToolbar(widget: DiamondPuzzle, onChange: () => void): () => void {
  const [board, sides, goal, lang, complaint] = ['board', 'sides', 'goal', 'lang', 'complaint'].map(
    field,
  );

  function refresh(except?: Element): void {
    lang.value = widget.lang.startsWith('zh') ? 'zh' : 'en';
    if (!widget.current) return;
    const parsed = parseBoard(widget.board);
    const list = sidesOf(parsed).map((side) => side.join('-'));
    board.value = parsed.name;
    // A board that the menu does not name is shown as its list.
    board.value ||= '';
    if (except !== sides) sides.value = list.join(' ');
    if (except !== goal) goal.value = widget.goal;
    complaint.textContent = '';
  }

  /** Half-typed text leaves the widget on the last puzzle that made sense. */
  function apply(source: Element, options: PuzzleOptions): void {
    try {
      const puzzle = parsePuzzle(options);
      const fits = widget.current.length === puzzle.board.size && source !== board;
      const position = fits ? widget.position : null;
      Object.assign(widget, { board: puzzle.board.name, goal: puzzle.goal, position });
      refresh(source);
      onChange();
    } catch (error) {
      complaint.textContent = (error as Error).message;
    }
  }

  board.addEventListener('change', () => apply(board, { board: board.value || sides.value }));
  sides.addEventListener('input', () => apply(sides, { board: sides.value }));
  goal.addEventListener('input', () => apply(goal, { board: widget.board, goal: goal.value }));
  lang.addEventListener('change', () => (widget.lang = lang.value));
  return refresh;
}
