export const methodBar = {
  menus: { algorithm: 'Algorithm', from: 'Search from', heuristic: 'Heuristic', weight: 'Weight' },
  rules: 'Rules',
  rulesChanged: 'Rules ({count})',
  save: 'Save',
} as const;
