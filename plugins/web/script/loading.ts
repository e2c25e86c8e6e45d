/** Gets the game's code and files out of the page. */
import create, { type Program } from 'program';

export type Imports = Record<string, (...numbers: number[]) => unknown>;

/** The content of an element that holds gzipped bytes as base64. */
export async function unpack(element: Element): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/** Each function that C asks of the script is looked up in `imports` when it is called. */
export function instantiate(code: WebAssembly.Module, imports: Imports, environment = {}): Promise<Program> {
  const script: Imports = {};
  for (const { module, name } of WebAssembly.Module.imports(code))
    if (module === 'script') script[name] = (...numbers) => imports[name]?.(...numbers);
  return new Promise((resolve, reject) => {
    create({
      preRun: [(program) => Object.assign(program.ENV, environment)],
      instantiateWasm(own, done) {
        WebAssembly.instantiate(code, { ...own, script }).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** This page without its pack or its bundled ones, for the editor to make another page of. It is
 * put together from our own elements, since an extension may have added others. */
export function ownRuntime(): string {
  const emptyPack = '<script id="pack" type="text/plain" data-runtime>\n</script>';
  const partsOf = (parent: Element): string =>
    [...parent.querySelectorAll('[data-runtime]')].map((part) => (part.id === 'pack' ? emptyPack : part.outerHTML)).join('\n');
  const head = `${partsOf(document.head)}\n<title>Sokoban</title>`;
  return `<!doctype html>\n<html lang="en">\n${head}\n<body>\n${partsOf(document.body)}\n</html>\n`;
}
