// Drives pages in real browsers, as a player would: by keys, fingers and files.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const puppeteer = require('puppeteer-core');

const BUILD = process.env.BUILD ?? path.resolve('build');
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, hasTouch: true };
const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };
const STEPS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };
// Nothing is timed. This only ends a test that would wait for ever.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function eventually(what, condition) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    const found = await condition();
    if (found) return found;
  }
  throw new Error(`never saw ${typeof what === 'function' ? await what() : what}`);
}

function programNamed(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(':').map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${names[0]} is not installed`);
  return found;
}

/** A folder to make files in, with a home of its own for the native programs. */
class Workshop {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sokoban-web-'));

  path(name) {
    return path.resolve(this.folder, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  run(program, args, input, variables = {}) {
    const env = { PATH: process.env.PATH, HOME: this.path('home'), LANG: 'C.UTF-8', ...variables };
    const options = { cwd: this.folder, env, input, encoding: 'utf8', stdio: 'pipe' };
    return execFileSync(path.join(BUILD, 'bin', program), args, options);
  }

  /** From a level file, or from boards with | between their rows. */
  page(name, levels, ...options) {
    const input = Array.isArray(levels) ? this.write(`${name}.xsb`, levels.join('\n\n').replaceAll('|', '\n')) : levels;
    this.run('mapenc', ['--page', '--force', ...options, input, name]);
    return this.path(name);
  }

  solutions(file) {
    return this.run('mapsolve', ['--time=600', file]).trim().split('\n').map((line) => line.split('\t')[5]).filter(Boolean);
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

class Tab {
  faults = [];

  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error)));
  }

  async open(file) {
    await this.page.goto(pathToFileURL(file).href);
    await this.page.waitForSelector('body[data-mode]');
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector('body[data-mode]');
  }

  text(selector) {
    return this.page.$eval(selector, (found) => found.textContent).catch(() => '');
  }

  mode(name) {
    const now = () => this.page.evaluate(() => document.body.dataset.mode);
    return eventually(async () => `the mode ${name}, but ${await now()}`, async () => (await now()) === name);
  }

  sees(selector, words) {
    const what = async () => `'${words}' in ${selector}, but '${await this.text(selector)}'`;
    return eventually(what, async () => (await this.text(selector)).includes(words));
  }

  turns(count) {
    const now = () => this.text('#status dd');
    return eventually(async () => `${count} turns, but ${await now()}`, async () => (await now()) === String(count));
  }

  async keys(moves) {
    for (const move of moves.toLowerCase()) await this.page.keyboard.press(ARROWS[move]);
  }

  /** Waits until no dialog or board glides, so that what is aimed at stays where it is. */
  settled() {
    return this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const ending = document.getAnimations().filter((each) => each.effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map((each) => each.finished));
      await frame();
      await frame();
    });
  }

  async click(selector) {
    await this.page.waitForSelector(selector, { visible: true });
    await this.settled();
    await (this.page.viewport().hasTouch ? this.page.tap(selector) : this.page.click(selector));
  }

  act(name, within = 'main') {
    return this.click(`${within} [data-action=${name}]`);
  }

  async row(label) {
    const find = (wanted) => [...document.querySelectorAll('[role=option]')].find((row) => row.textContent.includes(wanted))?.id;
    await this.click(`#${await eventually(`the row ${label}`, () => this.page.evaluate(find, label))}`);
  }

  async menu(label) {
    await this.act('menu');
    await this.row(label);
  }

  async answer(text) {
    await this.page.waitForSelector('#question[open] #answer:not([readonly])');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async choose(file) {
    await this.mode('file');
    await (await this.page.$('#chooser')).uploadFile(file);
  }

  drop(name, bytes) {
    return this.page.evaluate((name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    }, name, [...Buffer.from(bytes)]);
  }

  /** Returns the path of the file that `cause` makes the page download. */
  async download(name, cause) {
    const file = path.join(this.downloads, name);
    fs.rmSync(file, { force: true });
    await cause();
    const isWhole = () => fs.existsSync(file) && fs.statSync(file).size > 0 && !fs.existsSync(`${file}.part`);
    await eventually(() => `${name} among ${fs.readdirSync(this.downloads)}`, isWhole);
    return file;
  }

  /** The middle of a square, on a board of that size that is all in sight. */
  async square(row, column, [height, width]) {
    await this.settled();
    const room = await this.page.$eval('#board', (board) => board.getBoundingClientRect().toJSON());
    const side = Math.min(room.width / width, room.height / height, 84);
    return [room.x + room.width / 2 + (column + 0.5 - width / 2) * side, room.y + room.height / 2 + (row + 0.5 - height / 2) * side];
  }

  async drag(from, to) {
    const finger = await this.page.touchscreen.touchStart(...from.map(Math.round));
    for (const share of [0.5, 1]) await finger.move(...from.map((start, i) => Math.round(start + (to[i] - start) * share)));
    await finger.end();
  }

  /** In a corner, where no box is. */
  async swipes(moves) {
    const room = await this.page.$eval('#board', (board) => board.getBoundingClientRect().toJSON());
    const from = [room.x + 45, room.y + 45];
    for (const move of moves.toLowerCase()) await this.drag(from, from.map((start, i) => start + 40 * STEPS[move][i]));
  }

  /** Each file in the browser's storage, by its path, as text. It waits for what is being stored. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('sokoban'));
      const store = database.transaction('files').objectStore('files');
      const [paths, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      database.close();
      return Object.fromEntries(paths.map((name, i) => [name, new TextDecoder().decode(contents[i])]));
    });
  }
}

function launchOptions(name, downloads, language) {
  if (name === 'firefox')
    return {
      browser: 'firefox',
      executablePath: programNamed('firefox-esr', 'firefox'),
      extraPrefsFirefox: {
        'browser.download.dir': downloads,
        'browser.download.folderList': 2,
        'browser.download.alwaysOpenPanel': false,
        'intl.accept_languages': language,
      },
    };
  return {
    executablePath: programNamed('chromium', 'chromium-browser', 'google-chrome'),
    downloadBehavior: { policy: 'allow', downloadPath: downloads },
    args: ['--disable-gpu', '--disable-quic', '--disable-component-update', `--accept-lang=${language}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  };
}

/** Runs `job` with a browser that has stored nothing, and fails if a page's script has thrown. */
async function withBrowser(name, job, { language = 'en' } = {}) {
  const workshop = new Workshop();
  const downloads = workshop.path('downloads');
  fs.mkdirSync(downloads);
  const browser = await puppeteer.launch({ ...launchOptions(name, downloads, language), timeout: PATIENCE_MS });
  const tabs = [];
  const open = async (file, viewport = DESKTOP, prepare = async () => {}) => {
    const tab = new Tab(await browser.newPage(), downloads);
    tabs.push(tab);
    await tab.page.setViewport(viewport);
    await prepare(tab.page);
    await tab.open(file);
    return tab;
  };
  try {
    await job({ open, workshop });
    const faults = tabs.flatMap((tab) => tab.faults);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } finally {
    await browser.close();
    workshop.remove();
  }
}

/** Declares a test once for each browser, or for those that BROWSERS names. */
function inBrowsers(title, job, options) {
  for (const name of (process.env.BROWSERS ?? 'chromium firefox').split(' '))
    require('node:test').test(`${title} (${name})`, () => withBrowser(name, (tools) => job({ ...tools, name }), options));
}

const WHOLE_GAME = path.join(BUILD, 'sokoban.html');
const FIVE_STAGES = path.resolve('maps/map.txt');
module.exports = { BUILD, DESKTOP, FIVE_STAGES, PHONE, WHOLE_GAME, eventually, inBrowsers, sleep, withBrowser };
