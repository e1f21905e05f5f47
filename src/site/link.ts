// A screen of the demo, as the widget's attributes and as a link.
import type { DiamondPuzzle } from '../ui/element.js';

/**
 * A link's keys, and the attribute that each stands for. Saved links depend on these names. They are
 * applied in this order, since moves belong to a start and a step belongs to an algorithm.
 */
const LINK_KEYS = {
  board: 'board',
  goal: 'goal',
  position: 'position',
  moves: 'moves',
  views: 'views',
  view: 'view',
  panels: 'panels',
  algorithm: 'search-algorithm',
  heuristic: 'search-heuristic',
  weight: 'search-weight',
  from: 'search-from',
  step: 'search-step',
  predict: 'search-predict',
  speed: 'speed',
  loop: 'loop',
  locked: 'locked',
  'no-hints': 'no-hints',
  lang: 'lang',
} as const;

type Attribute = (typeof LINK_KEYS)[keyof typeof LINK_KEYS];

/** A flag that is on has an empty value. */
export type Screen = Partial<Record<Attribute, string>>;

/** Written even at their defaults, which a later release may change. */
const ALWAYS: Attribute[] = ['board', 'goal', 'position', 'view'];

let untouched: DiamondPuzzle | undefined;

/** The attributes that reproduce what a widget is showing. */
export function screenOf(widget: DiamondPuzzle): Screen {
  untouched ??= document.createElement('diamond-puzzle');
  const screen: Screen = {};
  for (const name of Object.values(LINK_KEYS)) {
    if (name.startsWith('search-') && widget.view !== 'search') continue;
    const value = propertyOf(widget, name);
    if (ALWAYS.includes(name) || value !== propertyOf(untouched, name)) {
      screen[name] = value === true ? '' : String(value);
    }
  }
  return screen;
}

function propertyOf(widget: DiamondPuzzle, attribute: Attribute): string | number | boolean {
  const name = attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Reflect.get(widget, name) as string | number | boolean;
}

export function show(widget: DiamondPuzzle, screen: Screen): void {
  for (const name of Object.values(LINK_KEYS)) {
    // Setting it first makes the widget forget what the reader chose, which no attribute holds.
    widget.setAttribute(name, screen[name] ?? '');
    if (screen[name] === undefined) widget.removeAttribute(name);
  }
}

export function hashOf(screen: Screen): string {
  const present = Object.entries(LINK_KEYS).filter(([, name]) => screen[name] !== undefined);
  return `#${new URLSearchParams(present.map(([key, name]) => [key, screen[name]!]))}`;
}

export function screenIn(hash: string): Screen {
  const values = new URLSearchParams(hash.slice(1));
  const present = Object.entries(LINK_KEYS).filter(([key]) => values.has(key));
  return Object.fromEntries(present.map(([key, name]) => [name, values.get(key)!]));
}
