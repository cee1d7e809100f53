// A text to carry elsewhere, and the button that copies it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { text } from '../text';
import { Icon } from './icon';

interface Copyable {
  field: RefObject<HTMLInputElement>;
  label: string;
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A page on plain http has no other clipboard.
    return document.execCommand('copy');
  }
}

export function CopyField({ field, label, value, takesFocus }: Copyable & { value: string; takesFocus?: boolean }) {
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);
  return (
    <input
      ref={field}
      type="text"
      readOnly
      value={value}
      aria-label={label}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function CopyButton({ field, label }: Copyable) {
  const t = text().invite;
  const [copied, setCopied] = useState<boolean | null>(null);
  const onClick = async () => setCopied(field.current !== null && (await copy(field.current)));
  return (
    <button type="button" class="button primary" aria-live="polite" onClick={() => void onClick()}>
      <Icon name={copied ? 'check' : 'copy'} />
      {copied === null ? label : copied ? t.copied : t.copyByHand}
    </button>
  );
}
