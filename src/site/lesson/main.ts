import './editor.js';
import { fill, isHeavy } from './figures.js';
import { keepReadingPlace } from './reading-place.js';

/** By then the top of the page is drawn, and a reader who prints without scrolling needs the rest. */
const HEAVY_DELAY_MS = 4000;

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) fill(target as HTMLElement);
  },
  { rootMargin: '100%' },
);

for (const figure of document.querySelectorAll<HTMLElement>('[data-figure]')) {
  if (isHeavy(figure)) {
    nearby.observe(figure);
    setTimeout(() => fill(figure), HEAVY_DELAY_MS);
  } else {
    fill(figure);
  }
}

keepReadingPlace([...document.querySelectorAll('main > :not(section), section > *')]);
