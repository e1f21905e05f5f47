import { html, nothing, type TemplateResult } from 'lit';
import type { BatchSpec } from '../../../worker/batch-jobs.js';
import type { Verdict } from '../../judge/verdict.js';
import { inWords } from '../../judge/phrase.js';
import { remarksOn, type Remark } from '../../judge/remarks.js';
import { formatNumber } from '../../core/template.js';
import { checkInput } from '../../client/batch.js';
import { runJob } from '../../client/jobs.js';
import { button, Fold, faultNote } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import * as en from '../../locales/en.js';
import * as zh from '../../locales/zh.js';
import * as words from '../language/words.js';
import type { RowPlayer } from './row-player.js';
import { TextSource } from './source.js';

/** Compares the reader's own output with the right answers. */
export class ComparePanel {
  readonly #host: Host;
  readonly #player: RowPlayer;
  readonly #fold = new Fold();
  readonly #output: TextSource;
  readonly #verdict: Query<Verdict>;
  #lacksInput = false;

  constructor(host: Host, player: RowPlayer) {
    this.#host = host;
    this.#player = player;
    this.#output = new TextSource(host);
    this.#verdict = host.work.query();
  }

  prepare(spec?: BatchSpec): void {
    const output = this.#output.input;
    this.#lacksInput = !spec && output !== '';
    if (!spec || output === '') return this.#verdict.clear();
    this.#verdict.ask(spec, [output], async (options) => {
      checkInput(spec.input);
      return runJob('check', [spec, checkInput(output)], options);
    });
  }

  render(): TemplateResult {
    const { say } = this.#host;
    const { value, fault, progress } = this.#verdict;
    const verdict = progress ? undefined : value;
    return this.#fold.render(
      say(words.compare),
      html`${this.#output.render('output', words.yourOutput, say(words.outputHint))}
        <div role="status" class="optional">
          ${this.#lacksInput || progress ? html`<p>${say(progress ? words.comparing : words.inputFirst)}</p>` : nothing}
          ${faultNote(this.#host, fault)}
          ${
            verdict &&
            html`<div class="note stack verdict">
              ${remarksOn(verdict).map((remark) => this.#renderRemark(remark))}
            </div>`
          }
        </div>`,
    );
  }

  #renderRemark(remark: Remark): TemplateResult {
    const wrongCase = remark.about;
    const host = this.#host;
    return html`<p>
        ${host.say([inWords(remark, en.judge, formatNumber), inWords(remark, zh.judge, formatNumber)])}
      </p>
      ${
        wrongCase?.moves.length
          ? html`<div class="row">
              ${button(host, words.playRow, () => this.#player.choose(wrongCase))}
              <code>${wrongCase.moves.join(' ')}</code>
            </div>`
          : nothing
      }`;
  }
}
