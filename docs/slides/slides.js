import Reveal from 'reveal.js';
import 'reveal.js/reveal.css';
// In your own deck: import 'diamond-puzzle';
import '../../src/index.ts';
import './slides.css';

const deck = new Reveal({
  hash: true,
  width: 1600,
  height: 900,
  center: false,
  scrollActivationWidth: 0,
});

// Each fragment steps the slide's puzzle, so that a presenter's remote drives the search.
const stepBy = (direction) => (event) => {
  const puzzle = event.fragment.closest('section').querySelector('diamond-puzzle');
  puzzle.step(direction * Number(event.fragment.dataset.steps));
};
deck.on('fragmentshown', stepBy(1));
deck.on('fragmenthidden', stepBy(-1));
deck.on('slidechanged', (event) => event.previousSlide?.querySelector('diamond-puzzle')?.pause());
deck.initialize();
