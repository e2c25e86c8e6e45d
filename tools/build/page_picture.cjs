// page_picture.cjs FILE: photographs the whole game on a computer and on a phone, side by side.
const { execFileSync } = require('node:child_process');
const { PHONE, WHOLE_GAME, sleep, withBrowser } = require('../../tests/web/support.cjs');

const SHOTS = [
  { viewport: { width: 1000, height: 700 }, scheme: 'dark', commands: ['open warehouses', 'level 6', 'hint'] },
  { viewport: { ...PHONE, height: 700, deviceScaleFactor: 1 }, scheme: 'light', commands: ['open campaign', 'level 30'] },
];

withBrowser('chromium', async ({ open, workshop }) => {
  for (const { viewport, scheme, commands } of SHOTS) {
    const tab = await open(WHOLE_GAME, viewport, (blank) => blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]));
    for (const command of commands) {
      await tab.page.keyboard.press(':');
      await tab.answer(command);
      await sleep(1000);
      await tab.mode('play');
    }
    await tab.page.screenshot({ path: workshop.path(`${scheme}.png`) });
  }
  const shots = SHOTS.map(({ scheme }) => workshop.path(`${scheme}.png`));
  execFileSync('convert', ['-background', 'none', ...shots, '+smush', '24', '-strip', process.argv[2]]);
});
