// A class whose pupils have only a browser, as docs/teaching.md tells it.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { inBrowsers, withBrowser } = require('./support.cjs');

const ROOM = '########|#@     #|# $ $  #|#      #|#    ..#|########';
const EDITIONS = [
  ['######|#@$ .#|#    #|######', ROOM, '#####|#@  #|#$  #|#.  #|#####'],
  ['######|#@$ .#|##   #|######', ROOM, '#####|#@  #|#$  #|#   #|#.  #|#####'],
];
const [ACROSS, DOWN] = ['rrdRRurDDllllluRRRurDD', 'rrrDDldRRuuulllDDldRRR'];

/** Clears one stage after another, and returns the text of the file to hand in. */
async function work(tab, solutions, name) {
  for (const moves of solutions) {
    await tab.mode('play');
    await tab.keys(moves);
    await tab.act('select', '#card');
  }
  const file = await tab.download('week-3-solutions.sok', async () => {
    await tab.act('export-pack', '#more');
    if (name) await tab.answer(name);
  });
  return fs.readFileSync(file, 'utf8');
}

inBrowsers('a teacher gets from a level file to a spreadsheet', async ({ open, workshop, name: browser }) => {
  const publish = (edition) =>
    workshop.page('week-3.html', EDITIONS[edition - 1], '--name=week-3', `--edition=${edition}`, '--verify', '--no-hints');
  const handIn = (file, text, day) => workshop.write(file, text.replace(/20[\d-]+T[\d:]+Z/, `2099-03-${day}T08:00:00Z`));
  const page = publish(1);

  await withBrowser(browser, async (bob) =>
    handIn('download/my homework FINAL.txt', await work(await bob.open(page), ['RlrR', `du${ACROSS}`], 'Bob Ray'), '01'));
  await withBrowser(browser, async (cat) =>
    handIn('download/cat/week-3.sok', await work(await cat.open(page), ['RR', DOWN, 'D'], 'Cat Kay'), '01'));
  const ann = await open(page);
  const early = await work(ann, ['RR', ACROSS], 'Ann Lee');
  for (const file of ['download/week-3.sok', 'download/week-3 (1).sok']) handIn(file, early, '01');
  await ann.stored();
  await ann.open(publish(2));
  handIn('late/ann.sok', await work(ann, ['DD']), '05');

  workshop.write('class.txt', 'Ann Lee\nBob Ray\nCat Kay\nDan Oh\n');
  execFileSync('python3', ['-m', 'zipfile', '-c', 'download.zip', 'download'], { cwd: workshop.folder });
  workshop.run('mapkit', ['grade', '--roster=class.txt', '--due=2099-03-02', '-o', 'marks.csv', page, 'download.zip', 'late/'], '', { TZ: 'UTC0' });
  assert.deepEqual(fs.readFileSync(workshop.path('marks.csv'), 'utf8').trim().split('\r\n'), [
    'name,rank,solved,moves,pushes,helped,identical,late,edition,time,1,2,3',
    '"Ann Lee",1,3,26,13,0,1,1,2,2099-03-05 08:00,2,22,2',
    '"Bob Ray",3,2,28,11,0,1,0,1,2099-03-01 08:00,4,24,',
    '"Cat Kay",2,2,24,11,0,0,0,1,2099-03-01 08:00,2,22,',
    '"Dan Oh",,0,,,,,,,,,,',
  ]);
});
