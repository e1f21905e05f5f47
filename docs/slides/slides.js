import Reveal from 'reveal.js';
import 'reveal.js/reveal.css';
import { fill } from '../../src/site/lesson/figures.ts';
import './slides.css';

const deck = new Reveal({
  hash: true,
  width: 1280,
  height: 720,
  margin: 0,
  center: false,
  display: 'grid',
  transition: 'none',
  scrollActivationWidth: 0,
});

/** The step comes from what is showing, not from the way here, so a reload or a jump gets it right. */
function showFigure() {
  const slide = deck.getCurrentSlide();
  slide.querySelectorAll('[data-figure]').forEach(fill);
  const steps = slide.querySelectorAll('figure[data-step], .fragment.visible[data-step]');
  if (steps.length === 0) return;
  const puzzle = slide.querySelector('diamond-puzzle');
  puzzle.pause();
  puzzle.searchStep = Number([...steps].at(-1).dataset.step);
}

for (const event of ['ready', 'slidechanged', 'fragmentshown', 'fragmenthidden']) {
  deck.on(event, showFigure);
}
deck.on('slidechanged', ({ previousSlide }) =>
  previousSlide?.querySelector('diamond-puzzle')?.pause(),
);

// A scrubber that kept the focus after a drag would take the arrows that a remote sends.
addEventListener('pointerup', (event) => {
  const [target] = event.composedPath();
  if (target.type === 'range') target.blur();
});

deck.initialize();
