import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { runJob } from '../../client/jobs.js';
import { formatNumber, say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Scene } from '../../model/setup.js';
import {
  HEURISTICS,
  keyOfMethod,
  SEARCH_ORIGINS,
  usesHeuristic,
  usesWeight,
  type Method,
} from '../../search/method.js';
import type { Score } from '../../search/overview.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';

/** Every algorithm on this start. The rows are worked out one by one, and shown as they come. */
export class ComparisonTable {
  readonly #model: Model;
  readonly #scores = new WeakMap<Scene, Map<string, Score>>();

  constructor(model: Model, solver: SolverController, isShowing: () => boolean) {
    this.#model = model;
    const firstMissing = (): Method | undefined => this.#rows.find((row) => !this.#scoreOf(row));
    new SolverTask<readonly [Scene, string], Score>(solver, {
      question: () => {
        const row = isShowing() && firstMissing();
        return row && [model.scene, keyOfMethod(row)];
      },
      ask: ([{ puzzle, start }], job) =>
        runJob('searchScore', [puzzle, start, firstMissing()!], job),
      onAnswer: (score, [scene, key]) =>
        this.#scores.set(scene, new Map(this.#scores.get(scene)).set(key, score)),
    });
  }

  render(words: Words): TemplateResult {
    const { search } = words;
    const { scene, options } = this.#model;
    const rows = this.#rows;
    const most = Math.max(1, ...rows.map((row) => this.#scoreOf(row)?.expanded ?? 0));
    const { expanded, largestFrontier, moves, optimal } = search.columns;
    const columns = [
      expanded,
      largestFrontier,
      ...(options.get('noHints') ? [] : [moves, optimal]),
    ];
    return html`<table class="comparison">
      <thead>
        <tr>
          <th scope="col">${say(search.costs, { position: scene.start })}</th>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => this.#renderRow(words, row, most, columns.length))}
      </tbody>
    </table>`;
  }

  /** A* has a row for each heuristic. Otherwise the heuristic and the weight are those in force. */
  get #rows(): Method[] {
    const { method } = this.#model.search;
    const changes: Partial<Method>[] = [
      ...SEARCH_ORIGINS.map((from) => ({ algorithm: 'bfs' as const, from })),
      { algorithm: 'dfs' },
      { algorithm: 'iddfs' },
      { algorithm: 'greedy' },
      ...HEURISTICS.toReversed().map((heuristic) => ({ algorithm: 'astar' as const, heuristic })),
      { algorithm: 'idastar' },
    ];
    return changes.map((change) => ({ ...method, ...change }));
  }

  #scoreOf(row: Method): Score | undefined {
    return this.#scores.get(this.#model.scene)?.get(keyOfMethod(row));
  }

  #renderRow(words: Words, row: Method, most: number, columns: number): TemplateResult {
    const { search, options } = this.#model;
    const score = this.#scoreOf(row);
    const isChosen = keyOfMethod(row) === keyOfMethod(search.method);
    const name = nameOf(words, row);
    const choice = html`<label>
      <input
        type="radio"
        name="method"
        class="control"
        .checked=${live(isChosen)}
        @change=${() => search.choose(row)}
      />
      <span>${name}</span>
    </label>`;
    const hasPicture = !options.isFigure || options.get('panels').length > 1;
    return html`<tr aria-current=${hasPicture && isChosen}>
      <th scope="row">${hasPicture ? choice : name}</th>
      ${
        score
          ? html`<td class="bar" .style=${`--size:${score.expanded / most}`}>
                ${formatNumber(score.expanded)}
              </td>
              <td>${formatNumber(score.largestFrontier)}</td>
              ${options.get('noHints') ? nothing : renderOutcome(words, score)}`
          : html`<td colspan=${columns} class="muted">…</td>`
      }
    </tr>`;
  }
}

function nameOf({ search }: Words, method: Method): TemplateResult {
  const { algorithm, from, heuristic, weight } = method;
  const settings = [
    algorithm === 'bfs' && search.origins[from],
    usesHeuristic(method) && search.heuristics[heuristic],
    usesWeight(method) && weight !== 1 && say(search.weightOf, { weight }),
  ];
  return html`${search.algorithms[algorithm]}
    <span class="muted">${settings.filter(Boolean).join(', ')}</span>`;
}

function renderOutcome({ search }: Words, { outcome, moves, distance }: Score): TemplateResult {
  if (outcome !== 'found')
    return html`<td colspan="2" class="muted">${search.outcomes[outcome]}</td>`;
  const isOptimal = moves === distance;
  return html`<td>${formatNumber(moves)}</td>
    <td class=${isOptimal ? 'success' : 'error'}>${isOptimal ? search.yes : search.no}</td>`;
}
