// The file whose games are listed. It outlives the page, so that Back from a game returns to its list.
import { type RecordFile, Store } from '../client';
import { api } from '../state/session';

export interface Opened extends RecordFile {
  content: Blob;
  /** Null for pasted text. */
  name: string | null;
  /** Absent if the server detected it. */
  encoding?: string | undefined;
}

export const opened = new Store<Opened | null>(null);

export async function open(content: Blob, name: string | null): Promise<void> {
  opened.set(null);
  opened.set({ content, name, ...(await api.readRecords(content, 0)) });
}

export async function reopen({ content, name }: Opened, encoding?: string): Promise<void> {
  opened.set({ content, name, encoding, ...(await api.readRecords(content, 0, encoding)) });
}

/** The server keeps nothing, so the file is sent again. */
export async function readMore(file: Opened): Promise<void> {
  const { games } = await api.readRecords(file.content, file.games.length, file.encoding);
  opened.set({ ...file, games: [...file.games, ...games] });
}
