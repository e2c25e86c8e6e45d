// axe-core on every kind of screen, and the keyboard's way to the buttons.
const assert = require('node:assert/strict');
const axe = require('axe-core');
const { DESKTOP, FIVE_STAGES, PHONE, WHOLE_GAME, inBrowsers } = require('./support.cjs');

async function check(tab, mode) {
  await tab.mode(mode);
  await tab.settled();
  if (!(await tab.page.evaluate(() => 'axe' in window))) await tab.page.evaluate(axe.source);
  const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(serious.map(({ id, nodes }) => `${mode}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
  assert.ok(passes.length > 5);
}

for (const [skin, viewport] of [['dark', PHONE], ['light', DESKTOP]])
  inBrowsers(`axe-core finds nothing serious in the ${skin} skin`, async ({ open, workshop }) => {
    const tab = await open(WHOLE_GAME, viewport);
    const press = (key) => tab.page.keyboard.press(key);
    const command = (text) => press(':').then(() => tab.answer(text));
    await command(`skin ${skin}`);
    await check(tab, 'play');
    for (const [key, mode] of Object.entries({ b: 'browser', '/': 'menu', ',': 'settings', o: 'library', '?': 'page', V: 'prompt', v: 'snapshots', R: 'reverse' })) {
      await press(key);
      await check(tab, mode);
      await press('Escape');
      await tab.mode('play');
    }
    await tab.keys('l');
    await check(tab, 'cleared');
    await press('Enter');
    await command('new-levels');
    await press('#');
    await check(tab, 'editor');
    await tab.act('cancel');
    await check(tab, 'question');

    workshop.run('mapenc', ['--keygen', 'key']);
    await tab.open(workshop.page('keyed.html', FIVE_STAGES, '--key=key'));
    await check(tab, 'file');
    await press('Escape');
    await check(tab, 'unopened');
  });

inBrowsers('Tab reaches the buttons, and a dialog gives the keys back to the board', async ({ open }) => {
  const tab = await open(WHOLE_GAME);
  const focused = () => tab.page.evaluate(() => document.activeElement.dataset.action ?? document.activeElement.id);
  assert.equal(await focused(), 'board');
  await tab.page.keyboard.press('Tab');
  assert.equal(await focused(), 'browse');
  await tab.page.keyboard.press('Enter');
  await tab.mode('browser');
  await tab.page.keyboard.press('ArrowDown');
  await tab.page.keyboard.press('Enter');
  await tab.sees('#title', 'Stage 2');
  await tab.keys('u');
  await tab.turns(1);
});
