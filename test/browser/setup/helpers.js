import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';

const EVENTS = [
  'puzzle-change',
  'puzzle-solved',
  'puzzle-step',
  'puzzle-predict',
  'puzzle-batch-end',
  'puzzle-error',
];

export const isChromium = navigator.userAgent.includes('Chrome');
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => document.querySelectorAll('main').forEach((main) => main.remove()));

/** Puts some HTML in the page for one test. */
export function place(html) {
  const main = document.body.appendChild(document.createElement('main'));
  main.innerHTML = html;
  return main;
}

/** Retries until the check stops throwing, and gives its result. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await sleep(10)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const rejection = (promise) =>
  promise.then(
    () => expect.fail('It should have been rejected.'),
    (error) => error,
  );

/** A widget, and the things that a reader can do with it. */
export async function mount(attributes = '') {
  const main = place(`<diamond-puzzle ${attributes}></diamond-puzzle>`);
  const widget = main.firstChild;
  const events = Object.fromEntries(EVENTS.map((type) => [type, []]));
  for (const type of EVENTS) main.addEventListener(type, ({ detail }) => events[type].push(detail));
  await widget.updateComplete;

  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
  const named = (selector, name) =>
    all(selector).find((element) => nameOf(element).startsWith(name));
  const find = (selector, name = '') =>
    eventually(() => named(selector, name) ?? expect.fail(`No ${selector} is named "${name}".`));
  const text = (selector = '.frame') =>
    all(selector)
      .map((one) => one.textContent)
      .join(' ')
      .replace(/\s+/g, ' ');
  async function enter(field, value, type = 'input') {
    field.value = value;
    field.dispatchEvent(new Event(type, { bubbles: true }));
    await widget.updateComplete;
  }
  return {
    widget,
    main,
    events,
    all,
    named,
    find,
    text,
    enter,
    names: (selector) => all(selector).map(nameOf),
    shows: (wanted, selector) => eventually(() => expect(text(selector)).to.include(wanted)),
    fill: async (label, value) =>
      enter((await find('label:has(input,textarea)', label)).control, value),
    async choose(label, option) {
      const { control } = await find('label:has(select)', label);
      const wanted = await find('option', option);
      await enter(control, wanted.value, 'change');
    },
    async click(...names) {
      for (const name of names) {
        (await find('button:not([aria-disabled=true]), summary', name)).click();
        await widget.updateComplete;
      }
    },
    async press(selector, key, options) {
      const init = { key, code: key, bubbles: true, composed: true, cancelable: true, ...options };
      (await find(selector)).dispatchEvent(new KeyboardEvent('keydown', init));
      await widget.updateComplete;
    },
  };
}

/** Firefox empties the data of a made-up paste, so it is put on the event by hand. */
export function deliver(target, type, { text = '', file }) {
  const data = { getData: () => text, files: file ? [file] : [] };
  const event = new Event(type, { bubbles: true, cancelable: true });
  return target.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}

/** A click from the browser itself, which a page cannot make and a clipboard insists on. */
export function reallyClick(element) {
  element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return executeServerCommand('real-click', {
    x: Math.round(x + width / 2),
    y: Math.round(y + height / 2),
  });
}

/** What the clipboard holds, found by really pasting it. */
export async function pasted() {
  const textarea = place('<textarea aria-label="Paste"></textarea>').firstChild;
  await reallyClick(textarea);
  await executeServerCommand('real-paste');
  return eventually(() => textarea.value || expect.fail('Nothing was pasted.'));
}

/** The files that are downloaded during one test, as promises of `[name, text]`. */
export function watchDownloads() {
  const files = [];
  HTMLAnchorElement.prototype.click = function () {
    files.push(fetch(this.href).then(async (response) => [this.download, await response.text()]));
  };
  return files;
}

afterEach(() => delete HTMLAnchorElement.prototype.click);

/** The text of the next file that is downloaded. */
export function nextDownload() {
  const files = watchDownloads();
  return eventually(async () => (await files[0])[1]);
}
