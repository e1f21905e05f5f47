import type { DiamondPuzzle } from '../ui/element.js';

/** A link's keys, and the attribute that each stands for. Saved links depend on these names. */
const LINK_KEYS = {
  board: 'board',
  goal: 'goal',
  position: 'position',
  view: 'view',
  from: 'search-from',
  step: 'search-step',
  predict: 'search-predict',
  lang: 'lang',
};

type Attributes = Record<string, string>;

/** The attributes that reproduce what a widget is showing. */
export function attributesOf(widget: DiamondPuzzle): Attributes {
  const { board, goal, view, lang, searchFrom, searchStep, searchPredict } = widget;
  const isSearch = view === 'search';
  return {
    board,
    goal,
    position: isSearch ? widget.position : widget.current,
    view,
    ...(isSearch && { 'search-from': searchFrom, 'search-step': String(searchStep || 0) }),
    ...(isSearch && searchPredict && { 'search-predict': '' }),
    ...(lang && lang !== 'en' && { lang }),
  };
}

export function hashOf(attributes: Attributes): string {
  const present = Object.entries(LINK_KEYS).filter(([, name]) => name in attributes);
  return `#${new URLSearchParams(present.map(([key, name]) => [key, attributes[name]]))}`;
}

export function applyHash(widget: DiamondPuzzle, hash: string): void {
  const values = new URLSearchParams(hash.slice(1));
  for (const [key, name] of Object.entries(LINK_KEYS)) {
    widget.setAttribute(name, values.get(key) ?? '');
    if (!values.has(key)) widget.removeAttribute(name);
  }
  if (widget.view !== 'search') widget.reset();
}
