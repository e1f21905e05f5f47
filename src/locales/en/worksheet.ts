export const worksheet = {
  steps: 'Steps',
  allSteps: 'up to the answer',
  firstSteps: 'the first {count}',
  blank: 'Blank, as a question',
  saveTree: 'Tree (SVG)',
  saveTable: 'Table (CSV)',
  saveFirst: 'Save those',
} as const;
