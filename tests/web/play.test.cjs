// Playing: by keys, by touch, and with help.
const assert = require('node:assert/strict');
const { FIVE_STAGES, PHONE, eventually, inBrowsers } = require('./support.cjs');

const ROOM = '#######|#     #|# @$ .#|#     #|#######';
const ROOM_SIZE = [5, 7];

/** A level that keeps the solver busy: a field of boxes, far from their goals. */
function crowdedRoom() {
  const rows = Array.from({ length: 43 }, (_, row) => {
    const boxes = row % 2 === 0 && row > 0 && row < 42 ? ' $' : '  ';
    const goals = row < 20 ? '.' : row === 20 ? ' ' : '#';
    return `#${row === 0 ? '@' : ' '}${boxes.repeat(20)}  ${row === 20 ? ' ' : '#'}${goals.repeat(20)}#`;
  });
  rows[21] = `${rows[21].slice(0, 44)}${' '.repeat(21)}#`;
  return ['#'.repeat(66), ...rows, '#'.repeat(66)].join('|');
}

inBrowsers('the five stages are cleared by keys alone', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', FIVE_STAGES));
  for (const [i, moves] of workshop.solutions(FIVE_STAGES).entries()) {
    await tab.sees('#title', `Stage ${i + 1}`);
    await tab.keys(moves);
    await tab.sees('#card-title', `Stage ${i + 1} cleared`);
    await tab.page.keyboard.press('Enter');
  }
  await tab.mode('ending');
  await tab.page.keyboard.press('Enter');
  await tab.mode('browser');
  assert.equal((await tab.page.$$('[role=option].done')).length, 5);
});

inBrowsers('the five stages are cleared by swipes on a phone', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', FIVE_STAGES), PHONE);
  for (const moves of workshop.solutions(FIVE_STAGES)) {
    await tab.mode('play');
    await tab.swipes(moves);
    await tab.mode('cleared');
    await tab.turns(moves.length);
    await tab.act('select', '#card');
  }
  await tab.mode('ending');
});

inBrowsers('a tap walks, a drag takes a box, and undo is a button', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [ROOM]), PHONE);
  await tab.page.touchscreen.tap(...(await tab.square(1, 1, ROOM_SIZE)));
  await tab.turns(2);
  await tab.act('undo');
  await tab.turns(0);
  await tab.drag(await tab.square(2, 3, ROOM_SIZE), await tab.square(2, 5, ROOM_SIZE));
  await tab.mode('cleared');
});

inBrowsers('a pinch zooms, and moves nothing', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [ROOM]), PHONE);
  const [x, y] = (await tab.square(2, 3, ROOM_SIZE)).map(Math.round);
  const paintedAbove = () => tab.page.$eval('#canvas', (canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[3] > 0, [2 * x, 2 * (y - 200)]);
  assert.equal(await paintedAbove(), false);
  const fingers = [await tab.page.touchscreen.touchStart(x - 20, y), await tab.page.touchscreen.touchStart(x + 20, y)];
  await fingers[0].move(x - 60, y);
  await fingers[1].move(x + 60, y);
  for (const finger of fingers) await finger.end();
  await eventually('a larger board', paintedAbove);
  await tab.turns(0);
});

inBrowsers('a hint is shown, and a long search is cancelled', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [ROOM, crowdedRoom()]));
  await tab.act('hint');
  await tab.sees('#message', 'push the marked box right');
  await tab.act('next');
  await tab.act('hint');
  await tab.sees('#message', 'Thinking');
  await tab.page.click('#tools [data-action=cancel]');
  await tab.sees('#message', 'Search cancelled');
  await tab.keys('r');
  await tab.turns(1);
});

inBrowsers('the menu reaches snapshots and reverse play by touch', async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [ROOM]), PHONE);
  await tab.swipes('u');
  await tab.menu('Take a snapshot');
  await tab.answer('<b>up</b>');
  await tab.sees('#message', "'<b>up</b>' taken");
  await tab.menu('Reverse play');
  await tab.mode('reverse');
  await tab.drag(await tab.square(2, 5, ROOM_SIZE), await tab.square(2, 3, ROOM_SIZE));
  await tab.mode('cleared');
});

inBrowsers('a list is searched, and a long one is paged through', async ({ open, workshop }) => {
  const levels = Array.from({ length: 450 }, (_, i) => `${ROOM}|Title: room ${i + 1}x`);
  const tab = await open(workshop.page('game.html', levels, '--quiet'));
  await tab.act('browse');
  await tab.click('#later');
  await tab.sees('#rows', 'room 400x');
  await tab.page.type('#search', 'm 333x');
  await tab.page.keyboard.press('Enter');
  await tab.sees('#title', 'Stage 333');
});

inBrowsers('titles and notes stay text', async ({ open, workshop }) => {
  const markup = '</script><img src=x onerror=alert(1)>';
  const tab = await open(workshop.page('game.html', [`${ROOM}|Title: ${markup}`], `--title=${markup}`));
  await tab.sees('#title', markup);
  await tab.sees('#pack-title', markup);
  await tab.act('browse');
  await tab.sees('#rows', markup);
  assert.equal(await tab.page.$('img'), null);
});

inBrowsers("it speaks the browser's language", async ({ open, workshop }) => {
  const tab = await open(workshop.page('game.html', [ROOM]));
  await tab.sees('#tools', '되돌리기');
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), 'ko');
}, { language: 'ko-KR' });
