// Progress in the browser, and its way to and from the native programs.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { DESKTOP, WHOLE_GAME, eventually, inBrowsers } = require('./support.cjs');

const LEVELS = ['#######|#@ $ .#|#######', '#####|#.$@#|#####', '###|#@#|#$#|# #|#.#|###'];

const solved = (workshop, pack, ...options) => workshop.run('sokoban', ['--stats', ...options, pack]).match(/(\d+) of 3/)[1];

inBrowsers('a reload goes on from the last move', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', LEVELS));
  await tab.keys('rr');
  await tab.stored();
  await tab.reload();
  await tab.turns(2);
  await tab.act('undo');
  await tab.turns(1);
});

inBrowsers('two tabs merge', async ({ open, workshop }) => {
  const page = workshop.page('game.html', LEVELS);
  const [first, second] = [await open(page), await open(page)];
  await second.act('next');
  await second.keys('l');
  await second.mode('cleared');
  await first.page.bringToFront();
  await first.keys('rrr');
  await first.mode('cleared');
  await first.stored();
  await second.page.bringToFront();
  await eventually("the other tab's solution", async () => {
    const backup = await second.download('sokoban-backup.txt', () => second.act('backup'));
    workshop.run('sokoban', [`--import=${backup}`]);
    return solved(workshop, page) === '2';
  });
  await second.reload();
  await second.act('browse');
  await second.mode('browser');
  assert.equal((await second.page.$$('[role=option].done')).length, 2);
});

for (const [kind, refuse] of Object.entries({
  'at the start': () => {
    IDBFactory.prototype.open = window.BroadcastChannel = function () { throw new DOMException('', 'SecurityError'); };
  },
  'when it is full': () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
}))
  inBrowsers(`storage that is refused ${kind} is told of, with a download`, async ({ open, workshop }) => {
    const page = workshop.page('game.html', LEVELS);
    const tab = await open(page, DESKTOP, (blank) => blank.evaluateOnNewDocument(refuse));
    await tab.keys('r');
    await tab.page.waitForSelector('#notice.warning', { visible: true });
    await tab.sees('#notice', 'not keeping your progress');
    await tab.keys('rr');
    const backup = await tab.download('sokoban-backup.txt', () => tab.click('#notice-backup'));
    workshop.run('sokoban', [`--import=${backup}`]);
    assert.equal(solved(workshop, page), '1');
  });

inBrowsers("a native game's backup is opened", async ({ open, workshop }) => {
  const page = workshop.page('game.html', LEVELS);
  workshop.run('sokoban', [`--import=${workshop.write('mine.sok', '#####\n#.$@#\n#####\nSolution\nL\n')}`]);
  workshop.run('sokoban', ['--backup=backup.txt']);
  const tab = await open(page);
  await tab.menu('Import');
  await tab.choose(workshop.path('backup.txt'));
  await tab.mode('play');
  await tab.act('next');
  await tab.sees('#status', 'Best1/1');
});

inBrowsers('a submission has the name that was asked for once, and is ranked', async ({ open, workshop }) => {
  workshop.run('mapenc', ['--keygen', 'class.key']);
  const page = workshop.page('cup.html', LEVELS, '--key=class.key', '--name=Cup');
  const tab = await open(page);
  await tab.choose(workshop.path('class.key'));
  await tab.mode('play');
  await tab.keys('rrr');
  await tab.download('cup-submission.txt', () => tab.act('export-pack').then(() => tab.answer('김민지')));
  await tab.act('select', '#card');
  await tab.keys('l');
  const submission = await tab.download('cup-submission.txt', () => tab.act('export-pack'));
  const { players } = JSON.parse(workshop.run('mapkit', ['grade', '--json', '--key=class.key', page, submission]));
  assert.deepEqual(players.map(({ rank, name, solved }) => [rank, name, solved]), [[1, '김민지', 2]]);
});

inBrowsers('what the first release of the page stored opens whole', async ({ open }) => {
  const files = JSON.parse(fs.readFileSync('tests/frozen/web1/files.json', 'utf8'));
  const tab = await open(WHOLE_GAME);
  await tab.page.evaluate((files) => new Promise((resolve) => {
    indexedDB.open('sokoban').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('files', 'readwrite');
      transaction.objectStore('files').clear();
      for (const [path, text] of Object.entries(files)) transaction.objectStore('files').put(new TextEncoder().encode(text), path);
      transaction.oncomplete = resolve;
    };
  }), files);
  await tab.reload();
  await tab.sees('#pack-title', 'own.xsb');
  await tab.turns(1);
  await tab.act('library');
  await tab.sees('#rows', '1 of 5');
  await tab.page.keyboard.press('Escape');
  await tab.menu('Settings');
  await tab.sees('#rows', 'SoundOff');
});
