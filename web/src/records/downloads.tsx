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
] as const;

interface RecordLinksProps {
  game: Playable;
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
export function RecordLinks({ game, urlOf }: RecordLinksProps) {
  return (
    <>
      {FILES.filter(({ format }) => game.info.records.includes(format)).map(({ name, format, encoding }) => (
        <DownloadRow key={name} url={urlOf(format, encoding)} words={recordWords().downloads[name]} />
      ))}
    </>
  );
}

export function Downloads({ game, match, onClose }: { game: Playable; match: string; onClose: () => void }) {
  return (
    <Dialog title={recordWords().saveTitle} onClose={onClose}>
      <ul class="rows downloads">
        <RecordLinks game={game} urlOf={(format, encoding) => api.recordUrl(match, format, encoding)} />
      </ul>
    </Dialog>
  );
}
