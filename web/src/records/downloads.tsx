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

export function Downloads({ game, match, onClose }: { game: Playable; match: string; onClose: () => void }) {
  const t = recordWords();
  return (
    <Dialog title={t.saveTitle} onClose={onClose}>
      <ul class="rows downloads">
        {FILES.filter(({ format }) => game.info.records.includes(format)).map(({ name, format, encoding }) => (
          <li key={name}>
            <a href={api.recordUrl(match, format, encoding)} download>
              <p>
                <strong>{t.downloads[name][0]}</strong>
                <small>{t.downloads[name][1]}</small>
              </p>
              <Icon name="download" />
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
