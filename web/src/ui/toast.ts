// The one message that floats above the page for a few seconds.
import { Store } from '../client';
import { type RefusalMessages, refusalText } from '../text';

const SHOWN_MS = 6000;

export const toast = new Store<string | null>(null);

let timer: number | undefined;

export function showToast(message: string): void {
  toast.set(message);
  clearTimeout(timer);
  timer = setTimeout(() => toast.set(null), SHOWN_MS);
}

export const showRefusal = (error: unknown, messages?: RefusalMessages) => showToast(refusalText(error, messages));
