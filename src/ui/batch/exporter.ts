import { html, type TemplateResult } from 'lit';
import type { JobOptions } from '../../client/jobs.js';
import { copyText } from '../common/clipboard.js';
import { button, faultNote } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import type { Phrase } from '../language/language.js';
import * as words from '../language/words.js';

type MakeFile = (options: JobOptions) => Promise<Blob>;

/** More would freeze the page, and then the editor that it is pasted into. */
const LARGEST_COPY = 64 * 2 ** 20;
/** The browser reads a download's address some time after the click. */
const DOWNLOAD_GRACE_MS = 30_000;

/** Copy and Download buttons for a file that the solver writes. */
export class Exporter {
  readonly #host: Host;
  readonly #task: Query<Phrase>;

  constructor(host: Host) {
    this.#host = host;
    this.#task = host.work.query();
  }

  clear(): void {
    this.#task.clear();
  }

  /** What was said about one `subject` is not shown for another. */
  render(subject: unknown, name: string, make: MakeFile, before?: unknown): TemplateResult {
    const host = this.#host;
    const task = this.#task;
    const start = (deliver: (file: Blob, name: string) => Promise<Phrase> | Phrase) => (): void => {
      task.clear();
      task.ask(subject, [], async (options) => deliver(await make(options), name));
    };
    const outcome = task.isRunning ? words.writing : task.about(subject);
    return html`<div class="row">
        ${before} ${button(host, words.copy, start(copy))}
        ${button(host, words.download, start(download))}
        <span role="status">${outcome && host.say(outcome)}</span>
      </div>

      ${faultNote(host, task.fault)}`;
  }
}

async function copy(file: Blob): Promise<Phrase> {
  return file.size <= LARGEST_COPY && (await copyText(await file.text()))
    ? words.copied
    : words.notCopied;
}

function download(file: Blob, name: string): Phrase {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return words.downloaded;
}
