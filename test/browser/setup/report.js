// Runs in a guarded page: uses every view, then tells the test what happened.
const violations = [];
addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
addEventListener('load', async () => {
  const widget = document.querySelector('diamond-puzzle');
  const { distance } = await widget.solve();
  const answers = await widget.solveBatch(new Blob(['2\n2410653\n0123456\n'])).text();
  widget.input = '1324506\n'.repeat(30);
  for (const view of ['batch', 'search', 'proof', 'play']) {
    widget.view = view;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const { position, left } = getComputedStyle(widget.shadowRoot.querySelector('[part=tile]'));
  const isStyled = position === 'absolute' && parseFloat(left) > 0;
  parent.postMessage({ thread: widget.thread, distance, answers, isStyled, violations }, '*');
});
