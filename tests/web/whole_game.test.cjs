// build/sokoban.html: the library, dropped files, and the editor.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { execFileSync } = require('node:child_process');
const { gzipSync } = require('node:zlib');
const { PHONE, WHOLE_GAME, inBrowsers } = require('./support.cjs');

const BOARD = '######\n#@$ .#\n######\n';
const SHEET = [9, 15];

async function playFromLibrary(tab, title) {
  await tab.act('library');
  await tab.mode('library');
  await tab.page.type('#search', title);
  await tab.sees('[aria-selected=true]', title);
  await tab.act('select', '#panel');
  await tab.mode('play');
}

inBrowsers('the bundled packs, endless and daily are in the library', async ({ open }) => {
  const tab = await open(WHOLE_GAME);
  for (const title of ['Lessons', 'Campaign', 'Warehouses', 'Endless', 'Stage of the day']) {
    await playFromLibrary(tab, title);
    await tab.sees('#pack-title', title);
  }
});

inBrowsers('dropped files, archives and pasted boards join the library', async ({ open, workshop }) => {
  const tab = await open(WHOLE_GAME);
  workshop.write('zipped.xsb', `Title: In a zip\n\n${BOARD}`);
  execFileSync('python3', ['-m', 'zipfile', '-c', 'set.zip', 'zipped.xsb'], { cwd: workshop.folder });
  const slc = '<?xml version="1.0" encoding="ISO-8859-1"?><SokobanLevels><Title>Caf\xe9</Title><LevelCollection>' +
    '<Level Id="1"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>';
  for (const [name, bytes, shown] of [
    ['plain.xsb', BOARD, 'plain.xsb'],
    ['xml.slc', Buffer.from(slc, 'latin1'), 'Café'],
    ['packed.xsb.gz', gzipSync(BOARD + BOARD.replace(/^/, '\n')), 'packed.xsb.gz'],
    ['set.zip', fs.readFileSync(workshop.path('set.zip')), 'zip'],
  ]) {
    await tab.drop(name, bytes);
    await tab.sees('#pack-title', shown);
  }
  await tab.drop('bad.xsb', '#####\n#@$$#\n#####\n');
  await tab.sees('#message', 'bad.xsb:');
  await tab.drop('other.xz', Buffer.from('fd377a585a000004e6d6b446', 'hex'));
  await tab.sees('#message', 'other.xz');
  await tab.page.evaluate((text) => dispatchEvent(Object.assign(new Event('paste'), { clipboardData: { getData: () => text } })), BOARD);
  await tab.sees('#pack-title', 'pasted');
  const kept = Object.keys(await tab.stored()).filter((path) => path.includes('/levels/'));
  assert.deepEqual(kept.map((path) => path.split('/').pop()), ['packed.xsb.gz', 'pasted.sok', 'plain.xsb', 'set.zip', 'xml.slc']);
  await tab.reload();
  await playFromLibrary(tab, 'Café');
  await tab.keys('r');
  await tab.mode('cleared');
});

inBrowsers('a level is drawn by touch, saved as a file and as a page, and played', async ({ open, workshop }) => {
  const tab = await open(WHOLE_GAME, PHONE);
  const paint = async (brush, row, column) => {
    await tab.act(brush);
    await tab.page.touchscreen.tap(...(await tab.square(row, column, SHEET)));
  };
  await tab.menu('Make my own');
  await tab.act('rectangle');
  await tab.drag(await tab.square(2, 2, SHEET), await tab.square(4, 7, SHEET));
  await tab.act('pen');
  await paint('player', 3, 3);
  await paint('box', 3, 4);
  await tab.act('write-page');
  await tab.answer('');
  await tab.sees('#message', 'stage 1 is not finished');
  await tab.act('write');
  await tab.act('cancel');
  await tab.menu('Make my own');
  await tab.row('my-stages.sok');
  await paint('goal', 4, 8); // a file's level opens in the middle of the sheet
  await tab.sees('#status', 'solvable');

  await tab.stored();
  await tab.reload();
  await tab.sees('#message', 'Recovered');
  const file = await tab.download('my-stages-copy.sok', () => tab.act('write-as'));
  assert.ok(fs.readFileSync(file, 'utf8').includes(BOARD));
  const page = await tab.download('Yes-no.html', () => tab.act('write-page').then(() => tab.answer('Yes/no')));
  assert.ok(workshop.run('mapenc', ['--decrypt', page, '-']).includes(BOARD));

  const friend = await open(page);
  await friend.sees('#pack-title', 'Yes/no');
  await friend.keys('rr');
  await friend.mode('cleared');
});
