// Each kind of protection, with a wrong secret and a damaged pack.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { inBrowsers } = require('./support.cjs');

const LEVEL = '########|#@$   .#|########|Title: Secret corridor';

/** Changes one digit near the end of the pack. */
function damage(page) {
  const text = fs.readFileSync(page, 'utf8');
  const at = text.lastIndexOf('\n', text.indexOf('\n-----END') - 1) - 5;
  fs.writeFileSync(page, text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1));
  return page;
}

async function assertNothingStored(tab, ...secrets) {
  await tab.keys('rrrr');
  await tab.mode('cleared');
  const stored = JSON.stringify(await tab.stored());
  assert.match(stored, /RRRR/);
  for (const secret of ['Secret corridor', '#@$', '####', ...secrets]) assert.ok(!stored.includes(secret), secret);
}

inBrowsers('a passphrase is asked for in a password field, in any Unicode form', async ({ open, workshop }) => {
  workshop.write('level.xsb', LEVEL.replaceAll('|', '\n'));
  workshop.run('mapenc', ['--page', '--passphrase-fd=0', 'level.xsb', 'game.html'], 'sésame\n'.normalize('NFD'));
  const tab = await open(workshop.path('game.html'));
  await tab.page.waitForSelector('#answer[type=password]');
  await tab.answer('wrong');
  await tab.sees('#question-message', 'wrong passphrase');
  await tab.answer('sésame'.normalize('NFC'));
  await tab.sees('#title', 'Secret corridor');
  await assertNothingStored(tab, 'same');
  await tab.open(damage(workshop.path('game.html')));
  await tab.answer('sésame'.normalize('NFD'));
  await tab.sees('#message', 'damaged');
});

for (const [kind, make, option, wrong] of [
  ['a key file', '--keygen', '--key=right', 'sealed with another key'],
  ["a player's key", '--keygen-player', '--to=right.pub', 'not sealed for it'],
])
  inBrowsers(`${kind} opens its pack, and is not kept`, async ({ open, workshop }) => {
    for (const name of ['right', 'wrong']) workshop.run('mapenc', [make, name]);
    const page = workshop.page('game.html', [LEVEL], option);
    const key = fs.readFileSync(workshop.path('right'), 'utf8');
    const tab = await open(page);
    await tab.choose(workshop.path('wrong'));
    await tab.sees('#question-message', wrong);
    await tab.page.keyboard.press('Escape');
    await tab.act('select', '#card');
    await tab.choose(workshop.path('right'));
    await tab.sees('#title', 'Secret corridor');
    await tab.drop('stray.key', key);
    await tab.sees('#message', 'key');
    await assertNothingStored(tab, key.match(/[0-9a-f]{64}/)[0]);
    await tab.open(damage(page));
    await tab.choose(workshop.path('right'));
    await tab.sees('#message', 'damaged');
  });

inBrowsers('a signed pack names its signer, and damage is told', async ({ open, workshop }) => {
  workshop.run('mapenc', ['--keygen-sign', 'author']);
  const signer = fs.readFileSync(workshop.path('author.pub'), 'utf8').match(/[0-9a-f]{64}/)[0];
  const tab = await open(workshop.page('signed.html', [LEVEL], '--sign=author'));
  await tab.sees('#pack-title', signer.slice(0, 16));
  await tab.open(damage(workshop.path('signed.html')));
  await tab.sees('#message', 'signed.html: the ');
  await tab.open(damage(workshop.page('open.html', [LEVEL])));
  await tab.sees('#message', 'damaged');
});

inBrowsers('the policy lets the page reach nothing', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [LEVEL]));
  const refused = await tab.page.evaluate(() => new Promise((resolve) => {
    addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
    fetch('data:,').then(() => resolve('nothing'), () => {});
  }));
  assert.equal(refused, 'connect-src');
});
