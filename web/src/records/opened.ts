// The file whose games are listed. It is kept in IndexedDB, since it may be far too large for localStorage.
import { type RecordFile, Store } from '../client';
import { api } from '../state/session';
import { BASE } from '../state/site';

export interface Opened extends RecordFile {
  content: Blob;
  /** Null for pasted text. */
  name: string | null;
  /** Absent if the server detected it. */
  encoding?: string | undefined;
}

const FILES = 'files';
const KEY = 'opened';

export const opened = new Store<Opened | null>(null);

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });

/** Gives undefined where storage is blocked or full. The file then lasts as long as the page. */
async function inStorage(mode: IDBTransactionMode, use: (files: IDBObjectStore) => IDBRequest): Promise<unknown> {
  try {
    const opening = indexedDB.open(`daeguk${BASE}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    const database = await resultOf(opening);
    const request = use(database.transaction(FILES, mode).objectStore(FILES));
    database.close();
    return await resultOf(request);
  } catch {
    return undefined;
  }
}

let restoring: Promise<void> | undefined;

/** Resolves once `opened` has the file of an earlier visit, if there was one. */
export function restore(): Promise<void> {
  restoring ??= inStorage('readonly', (files) => files.get(KEY)).then((kept) => {
    if (kept && opened.value === null) opened.set(kept as Opened);
  });
  return restoring;
}

async function keep(file: Opened | null): Promise<void> {
  await inStorage('readwrite', (files) => files.put(file, KEY));
  opened.set(file);
}

export const close = () => keep(null);

export async function open(content: Blob, name: string | null): Promise<void> {
  await close();
  const encoding = name === null ? 'utf-8' : undefined;
  const read = await api.readRecords(content, 0, encoding);
  // A copy, since a file on the disk may be changed or gone by the next visit.
  await keep({ content: new Blob([await content.arrayBuffer()]), name, encoding, ...read });
}

export async function reopen({ content, name }: Opened, encoding?: string): Promise<void> {
  await keep({ content, name, encoding, ...(await api.readRecords(content, 0, encoding)) });
}

/** Until so many games are read. The server keeps nothing, so the file is sent again for each part. */
export async function readUpTo(count: number): Promise<void> {
  for (let file = opened.value; file && file.games.length < Math.min(count, file.total); file = opened.value) {
    const { games } = await api.readRecords(file.content, file.games.length, file.encoding);
    if (opened.value !== file) return;
    await keep({ ...file, games: [...file.games, ...games] });
  }
}
