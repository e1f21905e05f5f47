// A browser restores a scroll offset, but the figures get their heights later, so the offset names
// another place. This keeps the reader's place as a block of the page instead.

interface ReadingPlace {
  /** An index into the blocks. */
  block: number;
  /** From the top of the window to the top of that block. */
  top: number;
}

/** Safari limits how often a page may write its history. */
const SAVE_DELAY_MS = 150;

/** Opens the page where its reader left it, or at its address's section, while `blocks` are resized. */
export function keepReadingPlace(blocks: Element[]): void {
  const topOf = (element: Element): number => element.getBoundingClientRect().top;
  /** The place to return to after each resize, until the reader scrolls elsewhere. */
  let held: { element: Element; top: number } | undefined;
  let last = { height: 0, scrollY: 0 };
  let timer: number | undefined;

  function goToHeld(): void {
    if (held) scrollBy(0, topOf(held.element) - held.top);
    last = { height: document.body.offsetHeight, scrollY };
  }

  function restore(): void {
    const place = history.state as ReadingPlace | null;
    const element = place ? blocks[place.block] : document.getElementById(location.hash.slice(1));
    held = element ? { element, top: place?.top ?? 0 } : undefined;
    goToHeld();
  }

  function save(): void {
    const block = blocks.findIndex((one) => one.getBoundingClientRect().bottom > 0);
    if (block < 0) return;
    history.replaceState({ block, top: topOf(blocks[block]) } satisfies ReadingPlace, '');
  }

  function onScroll(): void {
    // A resize scrolls too, where the browser anchors the page or has to shorten it.
    if (document.body.offsetHeight === last.height && scrollY !== last.scrollY) held = undefined;
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  }

  history.scrollRestoration = 'manual';
  restore();
  new ResizeObserver(goToHeld).observe(document.body);
  addEventListener('popstate', restore);
  addEventListener('scroll', onScroll);
  addEventListener('beforeunload', save);
}
