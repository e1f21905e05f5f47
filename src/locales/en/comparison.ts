export const comparison = {
  costs: 'To solve {position}',
  columns: {
    expanded: 'Expanded',
    generated: 'Generated',
    largestFrontier: 'Largest frontier',
    moves: 'Moves',
    optimal: 'Optimal',
  },
  outcomes: { unsolvable: 'no path', 'gave-up': 'gave up' },
  yes: 'yes',
  no: 'no',
  audit: {
    sound: 'Your heuristic is admissible and consistent.',
    inconsistent: 'Your heuristic is admissible, but not consistent.',
    inadmissible: 'Your heuristic is not admissible.',
    overestimates: 'It overestimates on {count} of {positions} positions.',
    overestimate:
      'The shallowest is {position}, at distance {distance}, where it gives {estimate}.',
    jumps: '{count} {count|move changes|moves change} it by more than 1.',
    jump: 'The shallowest is from {from} ({high}) to {to} ({low}).',
  },
} as const;
