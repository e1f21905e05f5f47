export const searchProblems = {
  'estimate-threw': 'Your heuristic failed on {position}: {text}',
  'estimate-not-number': 'Your heuristic gave {text} for {position}, which is not a finite number.',
  'no-estimates':
    'The heuristic “own” needs a searchEstimate function or an audited output for this puzzle. Until then, the search uses Manhattan.',
  'search-needs-grid':
    '{name} can be “{text}” only on a grid such as 3x3, so the search uses “{fallback}”.',
  'tree-too-large':
    'The tree is too large for a page. A page holds its first {steps} {steps|step|steps}.',
} as const;
