// A finished match as a file, in each format that its game has.
import type { Playable } from '../games';
import { api } from '../state/session';
import { Dialog } from '../ui/controls';
import { Icon } from '../ui/icon';
import { recordWords } from './words';

import './records.css';

const FILES = [
  { name: 'gib', format: 'gib', encoding: undefined },
  { name: 'cp949', format: 'gib', encoding: 'cp949' },
  { name: 'pgn', format: 'pgn', encoding: undefined },
  { name: 'sgf', format: 'sgf', encoding: undefined },
  { name: 'psq', format: 'psq', encoding: undefined },
] as const;

/** A .psq file holds one game, from an empty board. */
export const filesOf = ({ info }: Playable, withPsq: boolean) =>
  FILES.filter(({ format }) => info.records.includes(format) && (withPsq || format !== 'psq'));

interface RecordLinksProps {
  game: Playable;
  withPsq?: boolean;
  urlOf: (format: string, encoding?: string) => string;
}

export function DownloadRow({ url, words: [title, about] }: { url: string; words: readonly string[] }) {
  return (
    <li>
      <a href={url} download>
        <p>
          <strong>{title}</strong>
          <small>{about}</small>
        </p>
        <Icon name="download" />
      </a>
    </li>
  );
}

/** Rows for a list. */
export function RecordLinks({ game, withPsq = false, urlOf }: RecordLinksProps) {
  return (
    <>
      {filesOf(game, withPsq).map(({ name, format, encoding }) => (
        <DownloadRow key={name} url={urlOf(format, encoding)} words={recordWords().downloads[name]} />
      ))}
    </>
  );
}

export function Downloads({ game, match, onClose }: { game: Playable; match: string; onClose: () => void }) {
  return (
    <Dialog title={recordWords().saveTitle} onClose={onClose}>
      <ul class="rows downloads">
        <RecordLinks game={game} withPsq urlOf={(format, encoding) => api.recordUrl(match, format, encoding)} />
      </ul>
    </Dialog>
  );
}
