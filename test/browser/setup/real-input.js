/** Real clicks and pastes in all three browsers. The runner's own commands cannot drive WebKit. */
export const realInputPlugin = {
  name: 'real-input',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (command !== 'real-click' && command !== 'real-paste') return undefined;
    const driver = browser.input ?? puppeteerInput(browser.getPage(id));
    await (command === 'real-click' ? driver.click(payload) : driver.paste());
    return true;
  },
};

function puppeteerInput({ mouse, keyboard }) {
  return {
    click: ({ x, y }) => mouse.click(x, y),
    async paste() {
      await keyboard.down('Control');
      await keyboard.press('v');
      await keyboard.up('Control');
    },
  };
}
