import { badOption, faultOf, oneOf, type Fault } from '../../core/problem.js';
import { SEARCH_ORIGINS, type SearchOrigin } from '../../search/trace.js';

export const VIEWS = ['play', 'batch', 'search', 'proof'] as const;
export type ViewName = (typeof VIEWS)[number];
export const DEFAULT_SPEED = 2;

/** The attributes that have a default to fall back on when they are malformed. */
export interface Options {
  views: readonly ViewName[];
  view: ViewName;
  searchFrom: SearchOrigin;
  searchStep: number;
  speed: number;
  faults: Fault[];
}

type Asked = Record<Exclude<keyof Options, 'faults'>, string | number | null | undefined>;

export function readOptions(asked: Asked, element: Element): Options {
  const faults: Fault[] = [];
  function read<T>(value: Asked['view'], fallback: T, parse: (text: string) => T): T {
    const text = String(value ?? '').trim();
    try {
      return text ? parse(text) : fallback;
    } catch (error) {
      faults.push(faultOf(error));
      return fallback;
    }
  }
  const number = (name: string, expected: string, isValid: (value: number) => boolean) => {
    return (text: string): number => {
      if (isValid(Number(text))) return Number(text);
      // An attribute that is no number has become NaN, which would tell its author nothing.
      throw badOption(name, (text === 'NaN' && element.getAttribute(name)) || text, expected);
    };
  };

  const views = read<readonly ViewName[]>(asked.views, VIEWS, (text) => [
    ...new Set(text.split(/[\s,]+/).map((name) => oneOf('views', name, VIEWS))),
  ]);
  const view = read(asked.view, views[0], (text) => oneOf('view', text, VIEWS));
  return {
    views,
    view: views.includes(view) ? view : views[0],
    searchFrom: read(asked.searchFrom, 'goal', (text) =>
      oneOf('search-from', text, SEARCH_ORIGINS),
    ),
    searchStep: read(
      asked.searchStep,
      0,
      number('search-step', '0, 1, 2…', (step) => Number.isInteger(step) && step >= 0),
    ),
    speed: read(
      asked.speed,
      DEFAULT_SPEED,
      number('speed', '> 0', (speed) => speed > 0 && speed < Infinity),
    ),
    faults,
  };
}
