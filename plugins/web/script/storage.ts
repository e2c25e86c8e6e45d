/** Keeps the player's folder in the browser, and the same in all tabs.
 *
 * It works like a tool that syncs folders, which is all that the game's saves need: see
 * game/saves/store.h. In the database "sokoban", version 1, the store "files" has each file's bytes
 * under its path within the folder. Nothing outside that folder is ever stored, so a key file that
 * the player has chosen is not. */
import type { FileSystem } from 'program';

export const HOME = '/home';
const FILES = 'files';

/** A path, and the file's new content or null if it has gone. */
type Change = [string, Uint8Array | null];

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

export function writeFile(files: FileSystem, path: string, content: Uint8Array | string): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, content);
}

export function namesIn(files: FileSystem, folder: string): string[] {
  return files.readdir(folder).filter((name) => name !== '.' && name !== '..');
}

export interface Stored {
  database?: IDBDatabase;
  tabs?: BroadcastChannel;
  /** What the database held, and then what other tabs have changed since. */
  changes: Change[];
}

/** Without a database, the browser has refused. */
export async function readStored(): Promise<Stored> {
  const stored: Stored = { changes: [] };
  try {
    stored.tabs = new BroadcastChannel('sokoban');
    stored.tabs.onmessage = (news: MessageEvent<Change[]>) => stored.changes.push(...news.data);
    const opening = indexedDB.open('sokoban', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    const database = await outcome(opening);
    const store = database.transaction(FILES).objectStore(FILES);
    const [paths, contents] = await Promise.all([outcome(store.getAllKeys()), outcome<unknown[]>(store.getAll())]);
    const files = paths.map((path, i): [unknown, unknown] => [path, contents[i]]);
    stored.changes.unshift(...files.filter((file): file is Change => typeof file[0] === 'string' && file[1] instanceof Uint8Array));
    return { ...stored, database };
  } catch {
    return stored;
  }
}

export class Storage {
  /** Told after each attempt to store. */
  onResult: (kept: boolean) => void = () => undefined;

  /** Of each file, as the database has it. */
  private stamps = new Map<string, string>();
  private readonly own = new Set<string>();
  /** Paths to store again, whatever their stamps say. */
  private readonly again = new Set<string>();
  private failed = false;

  constructor(
    private readonly files: FileSystem,
    private readonly stored: Stored,
  ) {
    files.mkdirTree(HOME);
    this.take(stored.changes.splice(0));
    if (stored.tabs) stored.tabs.onmessage = (news: MessageEvent<Change[]>) => this.take(news.data);
    stored.database?.addEventListener('versionchange', () => stored.database?.close());
  }

  get works(): boolean {
    return this.stored.database !== undefined && !this.failed;
  }

  /** Stores what has changed. What failed before is tried again with it. */
  save(): void {
    const now = new Map(this.stampsUnder(''));
    const changed = [...new Set([...this.stamps.keys(), ...now.keys()])].filter(
      (path) => now.get(path) !== this.stamps.get(path),
    );
    this.stamps = now;
    if (changed.length === 0) return;
    const paths = [...new Set([...changed, ...this.again])];
    this.again.clear();
    for (const path of paths) this.own[now.has(path) ? 'add' : 'delete'](path);
    this.store(paths.map((path) => [path, now.has(path) ? this.files.readFile(`${HOME}/${path}`) : null]));
  }

  /** One transaction, so that a file is never removed unless what replaces it is stored. */
  private store(changes: Change[]): void {
    const finish = (kept: boolean): void => {
      this.failed = !kept;
      if (kept) this.stored.tabs?.postMessage(changes);
      else for (const [path] of changes) this.again.add(path);
      this.onResult(kept);
    };
    try {
      if (!this.stored.database) throw new Error();
      const transaction = this.stored.database.transaction(FILES, 'readwrite');
      const store = transaction.objectStore(FILES);
      for (const [path, bytes] of changes)
        if (bytes) store.put(bytes, path);
        else store.delete(path);
      transaction.oncomplete = () => finish(true);
      transaction.onabort = () => finish(false);
      transaction.commit();
    } catch {
      finish(false);
    }
  }

  /** Tabs cannot lock files, so one may remove the unsaved work of an editor in another. A file
   * that this tab has written is therefore stored again. */
  private take(changes: Change[]): void {
    for (const [path, bytes] of changes.filter(([name]) => !name.split('/').includes('..'))) {
      if (bytes) {
        writeFile(this.files, `${HOME}/${path}`, bytes);
        this.stamps.set(path, this.stampOf(path));
        this.own.delete(path);
      } else if (this.stamps.delete(path) && !this.own.has(path)) {
        this.files.unlink(`${HOME}/${path}`);
      }
    }
    if (this.own.size > 0) this.save();
  }

  private stampOf(path: string): string {
    const { ino, size, mtime } = this.files.stat(`${HOME}/${path}`);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  private *stampsUnder(folder: string): Generator<[string, string]> {
    for (const name of namesIn(this.files, `${HOME}/${folder}`)) {
      const path = folder + name;
      if (this.files.isDir(this.files.stat(`${HOME}/${path}`).mode)) yield* this.stampsUnder(`${path}/`);
      else if (!name.endsWith('.lock')) yield [path, this.stampOf(path)];
    }
  }
}
