/** The script's side of game/webhost/passphrase_in_worker.c. */
import type { Pointer } from 'program';
import type { Game } from './game';
import { type Imports, instantiate } from './loading';

const ROOT_SIZE = 32;
const [ROOT_FOUND, ROOT_PENDING, ROOT_FAILED] = [0, 1, 2];
const PATIENCE_MS = 50;

interface Order {
  code: WebAssembly.Module;
  request: Uint8Array;
}

/** In the worker, which runs this same script. It answers with the root key, or with null. */
export async function findRoot({ code, request }: Order): Promise<Uint8Array | null> {
  const program = await instantiate(code, {});
  const at = program._malloc(request.length);
  const root = program._malloc(ROOT_SIZE);
  program.HEAPU8.set(request, at);
  return program._worker_find_root(at, root) ? program.HEAPU8.slice(root, root + ROOT_SIZE) : null;
}

export class PassphraseWork {
  /** By request: a passphrase may be tried in several forms. */
  private readonly roots = new Map<string, Uint8Array | null>();
  private worker?: Worker;

  constructor(
    private readonly game: Game,
    private readonly code: WebAssembly.Module,
    private readonly script: string,
  ) {}

  imports(): Imports {
    return {
      script_root: (request, size, root) => this.ask(this.game.program.HEAPU8.slice(request, request + size), root),
      script_normalise: (text, size, composed, out, room) => {
        const memory = this.game.program.HEAPU8;
        const typed = new TextDecoder().decode(memory.slice(text, text + size));
        const bytes = new TextEncoder().encode(typed.normalize(composed ? 'NFC' : 'NFD'));
        if (bytes.length > room) return 0;
        memory.set(bytes, out);
        return bytes.length;
      },
    };
  }

  /** For when the game has stopped asking. */
  forget(): void {
    this.stop();
    this.roots.clear();
  }

  private ask(request: Uint8Array, out: Pointer): number {
    const root = this.roots.get(request.join());
    if (root) this.game.program.HEAPU8.set(root, out);
    if (root !== undefined) return root ? ROOT_FOUND : ROOT_FAILED;
    this.worker ??= this.start(request);
    return ROOT_PENDING;
  }

  private start(request: Uint8Array): Worker {
    const address = URL.createObjectURL(new Blob([this.script], { type: 'text/javascript' }));
    const worker = new Worker(address);
    const finish = (root: Uint8Array | null): void => {
      URL.revokeObjectURL(address);
      this.roots.set(request.join(), root);
      this.stop();
    };
    worker.onmessage = (answer: MessageEvent<Uint8Array | null>) => finish(answer.data);
    worker.onerror = () => finish(null);
    worker.postMessage({ code: this.code, request } satisfies Order);
    this.game.patience = PATIENCE_MS;
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.game.patience = 0;
  }
}
