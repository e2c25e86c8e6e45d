// web_page.mjs FOLDER [PACK...]: prints the page, with the program and the script that were built
// in FOLDER. With packs to bundle it is the whole game, and without them the runtime for one pack.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';

const [folder, ...packs] = process.argv.slice(2);

const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

// A browser reads one long line of plain text fastest.
function data(attributes, path) {
  return `<div hidden ${attributes}>${gzipSync(readFileSync(path), { level: 9 }).toString('base64')}</div>`;
}

// A function that the program lacks would only fail when a player reached it.
const glue = readFileSync(`${folder}/program.js`, 'utf8');
const asked = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(`${folder}/program.wasm`)));
const script = readFileSync(`${folder}/script.js`, 'utf8');
const missing = asked.filter(({ module, name }) =>
  module === 'script' ? !script.includes(`${name}:`) : glue.includes(`missing function: ${name}"`));
if (missing.length > 0) throw new Error(`undefined: ${missing.map(({ name }) => name).join(' ')}`);

const style = readFileSync('plugins/web/page.css', 'utf8');
const parts = {
  POLICY: `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
    "img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
  STYLE: style,
  DATA: [data('id="program" data-runtime', `${folder}/program.wasm`),
    ...packs.map((pack) => data(`data-file="${basename(pack)}"`, pack))].join('\n'),
  SCRIPT: script,
};
process.stdout.write(readFileSync('plugins/web/page.html', 'utf8').replace(/@([A-Z]+)@/g, (_, name) => parts[name]));
