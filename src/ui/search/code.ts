import { html, type TemplateResult } from 'lit';
import type { Method } from '../../search/method.js';
import type { Fate } from '../../search/snapshot.js';
import type { Words } from '../words.js';
import { hasFoundPath, isStartingOver, meetingOf, type StepContext } from './context.js';

/** What a line does, which decides how far it is indented, what marks it and when it is lit. */
const ROLES = {
  begin: { indent: 0, key: '' },
  loop: { indent: 0, key: '' },
  take: { indent: 1, key: 'current' },
  each: { indent: 1, key: '' },
  add: { indent: 2, key: 'waiting' },
  skip: { indent: 2, key: 'repeat' },
  cut: { indent: 2, key: 'cut' },
  meet: { indent: 2, key: 'meets' },
  deepen: { indent: 1, key: '' },
};
type LineRole = keyof typeof ROLES;
type Listing = Partial<Record<LineRole, string>>;

const ROLE_OF: Record<Fate, LineRole> = {
  new: 'add',
  shorter: 'add',
  meets: 'add',
  repeat: 'skip',
  cut: 'cut',
};

/** The algorithm's pseudocode, with the lines that decided the last step lit. */
export function renderCode(context: StepContext, isAsking: boolean): TemplateResult {
  const listing = listingOf(context.words, context.method);
  const lit = isAsking ? ['each'] : litRoles(context, listing);
  const roles = (Object.keys(ROLES) as LineRole[]).filter((role) => listing[role]);
  return html`<ol class="code small">
    ${roles.map((role) => {
      const { indent, key } = ROLES[role];
      return html`<li
        aria-current=${lit.includes(role) ? 'step' : 'false'}
        .style=${`--indent:${indent}`}
      >
        <i class="key ${key}"></i><span>${listing[role]}</span>
      </li>`;
    })}
  </ol>`;
}

function listingOf({ search: { code } }: Words, { algorithm, from }: Method): Listing {
  const { queue, stack, deepening } = code;
  if (algorithm === 'bfs') return { ...queue, ...code.bfs[from] };
  if (algorithm === 'dfs') return { ...stack, ...code.dfs };
  if (algorithm === 'greedy' || algorithm === 'astar') return { ...queue, ...code[algorithm] };
  return { ...stack, ...deepening, ...code[algorithm] };
}

function litRoles(context: StepContext, listing: Listing): LineRole[] {
  const { last, next } = context.frame;
  if (!last) return ['begin'];
  if (listing.meet && meetingOf(context)) return ['meet'];
  if (isStartingOver(context)) return ['deepen'];
  if (!next) return [hasFoundPath(context) && context.method.algorithm !== 'bfs' ? 'take' : 'loop'];
  return last.neighbours.map(({ fate }) => ROLE_OF[fate]);
}
