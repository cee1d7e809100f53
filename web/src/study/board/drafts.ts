// Work on the analysis board, and finished reviews, as this device keeps them. The latest of each come first.
import type { GameRecord, Verdict } from '../../client';
import { persistedStore } from '../../state/storage';
import { showToast } from '../../ui/toast';
import { words } from '../words';

/** In characters. Browsers allow a site about five million, and some half of that. */
const ROOM = { drafts: 1_200_000, reviews: 500_000 };

export interface Draft {
  /** The address that opens it. */
  address: string;
  record: GameRecord;
  /** False for a file's game, which is here only so that its address outlives the file. */
  edited: boolean;
  savedAt: number;
}

interface KeptReview {
  line: string;
  verdicts: readonly Verdict[];
}

const listIn = (stored: unknown): readonly unknown[] => (Array.isArray(stored) ? stored : []);

export const drafts = persistedStore('drafts', ({ all }) => ({ all: listIn(all) as readonly Draft[] }), () => showToast(words().board.notSaved));
const reviews = persistedStore('reviews', ({ all }) => ({ all: listIn(all) as readonly KeptReview[] }));

/** The first always stays. */
function fitting<T>(items: readonly T[], room: number): T[] {
  let used = 0;
  return items.filter((item, index) => (used += JSON.stringify(item).length) <= room || index === 0);
}

export const draftAt = (address: string) => drafts.value.all.find((draft) => draft.address === address);

export function dropDraft(address: string): void {
  drafts.set({ all: drafts.value.all.filter((draft) => draft.address !== address) });
}

export function keepDraft(address: string, record: GameRecord, edited: boolean): void {
  const others = drafts.value.all.filter((draft) => draft.address !== address);
  const workFirst = [...others.filter((draft) => draft.edited), ...others.filter((draft) => !draft.edited)];
  drafts.set({ all: fitting([{ address, record, edited, savedAt: Date.now() }, ...workFirst], ROOM.drafts) });
}

export const keptReview = (line: string) => reviews.value.all.find((review) => review.line === line)?.verdicts;

export function keepReview(line: string, verdicts: readonly Verdict[]): void {
  const others = reviews.value.all.filter((review) => review.line !== line);
  reviews.set({ all: fitting([{ line, verdicts }, ...others], ROOM.reviews) });
}
