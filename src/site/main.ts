// The demo page. The widget holds the state; the address, the fields and the embed code follow it.
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import '../index.js';
import { LANGUAGES, wordsIn } from '../ui/words.js';
import { Address } from './address.js';
import { renderExamples } from './examples.js';
import icon from './icon.svg';
import { hashOf, screenIn, screenOf, show } from './link.js';
import { Copier, widgetTag, withScript } from './listing.js';
import { BoardMenu } from './board-menu.js';
import { languageCode, siteWords, type SiteWords } from './words.js';

const LONGEST_EMBEDDED_INPUT = 100_000;

const widget = Object.assign(document.createElement('diamond-puzzle'), { id: 'demo' });
const address = new Address();
const boardMenu = new BoardMenu(widget, draw);
const copier = new Copier(draw);

function draw(): void {
  const words = siteWords(widget.lang);
  const { language, problems } = wordsIn(widget.lang);
  // Every tag on the page redraws when this is set, even to what it was.
  if (document.documentElement.lang !== language.tag) document.documentElement.lang = language.tag;
  const page = html`${renderHeader(words)}
    <main>
      ${widget} ${boardMenu.render(words, problems)} ${widget.current && renderEmbedCode(words)}
      ${renderExamples(words, copier)}
    </main>`;
  render(page, document.body);
}

function renderHeader(words: SiteWords): TemplateResult {
  const options = Object.values(LANGUAGES).map(({ codes: [code], tag, name }) => {
    const isChosen = code === languageCode(widget.lang);
    return html`<option value=${code} lang=${tag} .selected=${live(isChosen)}>${name}</option>`;
  });
  const onChange = ({ target }: Event): void => speak((target as HTMLSelectElement).value);
  return html`<header>
    <h1><img src=${icon} alt="" /> &lt;diamond-puzzle&gt;</h1>
    <p>${words.tagline}</p>
    <nav>
      <a href="lesson.html">${words.lesson}</a>
      <a href="docs/slides/index.html">${words.slides}</a>
      <select id="lang" aria-label=${words.language} @change=${onChange}>
        ${options}
      </select>
    </nav>
  </header>`;
}

function renderEmbedCode(words: SiteWords): TemplateResult {
  const { view, input } = widget;
  const screen = screenOf(widget);
  const hasInput = view === 'batch' && input && input.length <= LONGEST_EMBEDDED_INPUT;
  const code = withScript(widgetTag({ ...screen, ...(hasInput && { input }) }));
  const link = new URL(hashOf(screen), location.href).href;
  return html`<div class="listing">
      <pre><code id="embed">${code}</code></pre>
      ${copier.button(words, 'copy-embed', words.copyEmbed, code)}
      ${copier.button(words, 'copy-link', words.copyLink, link)}
    </div>
    <p class="aside">${words.embedNote}</p>`;
}

/** English is what a link with no language means. */
function speak(lang: string): void {
  const code = languageCode(lang);
  widget.lang = code === 'en' ? '' : code;
}

function openAddress(): void {
  const screen = screenIn(location.hash);
  show(widget, screen);
  speak(screen.lang ?? (location.hash ? '' : navigator.language));
  boardMenu.forget();
  address.arriveAt(widget.current ? screenOf(widget) : undefined);
  draw();
}

widget.addController({
  hostUpdated() {
    if (widget.current) address.follow(screenOf(widget), boardMenu.isRetypingBoard);
    draw();
  },
});
addEventListener('popstate', openAddress);
openAddress();
// So that a digit moves its tile at once.
void widget.updateComplete.then(() => widget.focus({ preventScroll: true, focusVisible: false }));
