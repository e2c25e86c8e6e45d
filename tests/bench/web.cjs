// Run by web.sh.
const fs = require('node:fs');
const { BUILD, FIVE_STAGES, PHONE, sleep, withBrowser } = require('../web/support.cjs');

const [STARTS, MOVES, SOLVED_LEVELS] = [9, 200, 30];
const XSOKOBAN = '../shared/bench/sets/XSokoban_90.xsb';

const report = (what, figure) => console.log(what.padEnd(64), figure);
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** In the page: notes when a square is put on the board's canvas. */
function watchDrawing() {
  const draw = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
    if (this.canvas.id === 'canvas') window.drawnAt = performance.now();
    return draw.apply(this, parts);
  };
}

async function measureStart(open, page) {
  const times = [];
  for (let run = 0; run < STARTS; run++) {
    const tab = await open(page, PHONE, async (blank) => {
      await blank.evaluateOnNewDocument(watchDrawing);
      await blank.emulateCPUThrottling(4);
    });
    times.push(await (await tab.page.waitForFunction(() => window.drawnAt)).jsonValue());
    await tab.page.close();
  }
  report('first board, processor slowed 4 times (ms): median, first', `${median(times).toFixed(0)} ${times[0].toFixed(0)}`);
}

/** In the page. This listener follows the game's, and so does its callback in the next frame. */
function watchMoves() {
  window.moves = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const handled = performance.now();
    requestAnimationFrame((frame) => {
      const drawn = window.drawnAt >= handled;
      window.moves.push({ drawn, work: handled - timeStamp + (window.drawnAt - Math.max(frame, handled)) });
    });
  });
}

async function measureMoves(open, page) {
  const tab = await open(page, PHONE, (blank) => blank.evaluateOnNewDocument(watchDrawing));
  await tab.page.evaluate(watchMoves);
  for (let move = 0; move < MOVES; move++) await tab.keys('du'[move % 2]).then(() => sleep(150));
  await tab.turns(MOVES);
  const moves = await tab.page.evaluate(() => window.moves);
  report(`moves drawn in the next frame, of ${MOVES}`, moves.filter(({ drawn }) => drawn).length);
  report('to handle, save and draw a move (ms): median', median(moves.map(({ work }) => work)).toFixed(1));
}

/** In the page. */
function timeHint() {
  const began = performance.now();
  const message = document.getElementById('message');
  return new Promise((resolve) => {
    const look = () => /Hint:|No solution/.test(message.textContent) && resolve([performance.now() - began, message.textContent]);
    new MutationObserver(look).observe(message, { childList: true });
    document.querySelector('[data-action=hint]').click();
  });
}

/** Both search on one thread, and so do the same work. The native start is not counted. */
async function measureSolver(open, workshop) {
  const page = workshop.page('xsokoban.html', fs.realpathSync(XSOKOBAN), '--quiet');
  const tab = await open(page);
  const native = (level, keys) => {
    const began = performance.now();
    const said = workshop.run('sokoban', ['--ui=plain', `--level=${level}`, page], keys, { SOKOBAN_THREADS: '0' });
    return [performance.now() - began, said];
  };
  let [count, webTime, nativeTime] = [0, 0, 0];
  for (let level = 1; level <= SOLVED_LEVELS; level++) {
    const [[web, shown], [own, said]] = [await tab.page.evaluate(timeHint), native(level, 'H\n')];
    if (shown.includes('Hint:') && said.includes('Hint:'))
      [count, webTime, nativeTime] = [count + 1, webTime + web, nativeTime + own - native(level, '')[0]];
    await tab.act('next');
  }
  const figures = `${(webTime / 1000).toFixed(1)} ${(nativeTime / 1000).toFixed(1)} ${(webTime / nativeTime).toFixed(2)}`;
  report(`hints on ${count} of XSokoban's first ${SOLVED_LEVELS} (s): page, native, ratio`, figures);
}

withBrowser('chromium', async ({ open, workshop }) => {
  report('The web page: bytes beside its pack', fs.statSync(`${BUILD}/share/sokoban/runtime.html`).size);
  await measureStart(open, workshop.page('five.html', FIVE_STAGES));
  const hall = ['#'.repeat(19), '#@$.              #', ...Array(10).fill(`#${' '.repeat(17)}#`), '#'.repeat(19)];
  await measureMoves(open, workshop.page('hall.html', [hall.join('|')]));
  if (fs.existsSync(XSOKOBAN)) await measureSolver(open, workshop);
});
