import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, say } from '../../core/template.js';
import { inWords } from '../../judge/phrase.js';
import { onFlaw } from '../../judge/remarks.js';
import type { MarkedCase } from '../../judge/verdict.js';
import type { ChosenRow } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { PathReplay } from '../../model/path-replay.js';
import { renderBoard } from '../board/board.js';
import { button } from '../common/controls.js';
import { pathControls } from '../game/parts.js';
import type { Words } from '../words.js';

/** A depth-first path has thousands of moves, so they are listed so many at a time. */
const MOVES_LISTED = 40;

/** A row whose path has a flaw plays that path, or the shortest. */
export function renderAttempt(
  words: Words,
  model: Model,
  row: ChosenRow,
  shortest: unknown,
): TemplateResult {
  const { player, attempt } = row;
  const isTheirs = player instanceof PathReplay;
  const choose = (label: string, theirs: boolean): TemplateResult =>
    button(label, () => model.batch.playRow(row, attempt, theirs), {
      isPressed: theirs === isTheirs,
    });
  return html`<div class="row transport control">
      ${choose(words.batch.check.yourPath, true)} ${choose(words.batch.check.shortestPath, false)}
    </div>
    ${isTheirs ? renderReplay(words, model, player, attempt!) : shortest}`;
}

/** The reader's own path, which stops where it fails and says why. */
function renderReplay(
  words: Words,
  model: Model,
  replay: PathReplay,
  { flaw, played = [] }: MarkedCase,
): TemplateResult {
  const { current: position, at, end } = replay;
  const illegal = flaw?.code === 'illegal-move' ? flaw.step : undefined;
  const highlight = at === end && Number(illegal) > 0 ? [Number(illegal)] : [];
  const why = onFlaw(flaw, model.batch.judging.comparison!.verdict.answers);
  const first = Math.max(0, Math.min(at, end - 1));
  const from = first - (first % MOVES_LISTED);
  const listed = played.slice(from, from + MOVES_LISTED);
  return html`<div class="stage">
      ${renderBoard({ ...model.batch.puzzle, position, highlight, words: words.board })}
    </div>
    ${model.options.shows('controls') ? pathControls(words, model, replay, { label: words.common.play }) : nothing}
    <ol class="path" start=${from + 1} aria-label=${words.batch.check.yourPath}>
      ${listed.map((tile, index) => html`<li class=${from + index < at ? 'done' : ''}>${tile}</li>`)}
      ${illegal && from + listed.length === end ? html`<li class="illegal">${illegal}</li>` : nothing}
    </ol>
    <p role="status" class=${at === end ? 'error' : 'aside'} aria-busy=${replay.isPlaying}>
      ${at === end ? why && inWords(why, words.judge, formatNumber) : say(words.common.stepOf, { at, end })}
    </p>`;
}
