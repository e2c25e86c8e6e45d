/** The game as emscripten builds it. The functions that start with _ are C's, and are described in
 * game/webhost/web_host.h and plugins/web/web.h. There, a bool is 0 or 1. */
declare module 'program' {
  export type Pointer = number;

  export interface FileSystem {
    readdir(path: string): string[];
    stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
    analyzePath(path: string): { exists: boolean };
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, content: Uint8Array | string): void;
    mkdirTree(path: string): void;
    unlink(path: string): void;
    chdir(path: string): void;
  }

  export interface Program {
    FS: FileSystem;
    ENV: Record<string, string>;
    /** These are replaced whenever the memory grows. */
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array<ArrayBuffer>;
    HEAPF32: Float32Array<ArrayBuffer>;
    UTF8ToString(text: Pointer): string;
    allocateUTF8(text: string): Pointer;
    _malloc(size: number): Pointer;
    _free(memory: Pointer): void;

    _host_start(pack: Pointer): Pointer;
    _host_turn(host: Pointer): number;
    _host_failure(host: Pointer): Pointer;
    _host_prefer(host: Pointer, name: Pointer, value: Pointer): void;
    _host_word(host: Pointer, name: Pointer): Pointer;
    _worker_find_root(request: Pointer, root: Pointer): number;

    _web_draw_board(web: Pointer, side: number, left: number, top: number, width: number, height: number): number;
    _web_draw_preview(web: Pointer, side: number): void;
    _web_draw_cell(web: Pointer, side: number, cell: number): void;
    _web_paint(web: Pointer, spec: Pointer): Pointer;
    _web_has_box(web: Pointer, row: number, column: number): number;
    _web_is_selected(web: Pointer, row: number, column: number): number;
    _web_is_reachable(web: Pointer, row: number, column: number): number;
  }

  interface Options {
    preRun: ((program: Program) => void)[];
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }

  export default function create(options: Options): Promise<Program>;
}
