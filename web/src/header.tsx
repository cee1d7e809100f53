// The bar above every page: where to go, the state of the connection, language and settings.
import { useState } from 'preact/hooks';

import { ConnectionQuality } from './connection-quality';
import { isLocalMatch, segments, STUDY_SECTIONS } from './state/router';
import { connection } from './state/session';
import { changeSettings, FACES, LANGUAGES, settings, THEMES } from './state/settings';
import { SITE_LOGO, SITE_NAME } from './state/site';
import { text } from './text';
import { Choice, classes, Dialog, IconButton, Link } from './ui/controls';
import { useStore } from './ui/hooks';

const LANGUAGE_NAMES = { ko: '한국어', en: 'English' };

function SettingsDialog({ onClose }: { onClose: () => void }) {
  const t = text().settings;
  const now = settings.value;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Choice
        label={t.language}
        options={LANGUAGES}
        value={now.language}
        show={(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t.theme}
        options={THEMES}
        value={now.theme}
        show={(theme) => t.themes[theme]}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t.faces}
        options={FACES}
        value={now.faces}
        show={(faces) => t.faceNames[faces]}
        onChange={(faces) => changeSettings({ faces })}
      />
      <Choice
        label={t.contrast}
        options={[false, true]}
        value={now.solid}
        show={(solid) => (solid ? t.solid : t.classic)}
        onChange={(solid) => changeSettings({ solid })}
      />
      <Choice
        label={t.sound}
        options={[true, false]}
        value={now.sound}
        show={(sound) => (sound ? t.on : t.off)}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Choice
        label={t.greetings}
        options={[true, false]}
        value={now.greetings}
        show={(greetings) => (greetings ? t.on : t.off)}
        onChange={(greetings) => changeSettings({ greetings })}
      />
    </Dialog>
  );
}

/** A lost connection is a banner only where nothing works without one. */
export function ConnectionState({ needed }: { needed: boolean }) {
  const status = useStore(connection.status);
  const label = text().connection[status];
  return (
    <div class={classes('connection', status, needed && status === 'offline' && 'banner')} role="status" title={label}>
      <span>{label}</span>
    </div>
  );
}

export function Header({ url }: { url: URL }) {
  const t = text();
  const [section = '', name = ''] = segments(url) ?? [];
  const [open, setOpen] = useState(false);
  const other = settings.value.language === 'ko' ? 'en' : 'ko';
  return (
    <header class="header">
      <Link to="/" class="brand">
        {SITE_LOGO && <img src={SITE_LOGO} alt="" />}
        <span>{SITE_NAME ?? t.app}</span>
      </Link>
      <nav aria-label={t.nav.label}>
        <Link to="/" current={section === ''}>
          {t.nav.play}
        </Link>
        <Link to="/lobby" current={section === 'lobby'}>
          {t.nav.lobby}
        </Link>
        <Link to="/ranking" current={section === 'ranking'}>
          {t.nav.ranking}
        </Link>
        <Link to="/studies" current={STUDY_SECTIONS.includes(section)}>
          {t.nav.study}
        </Link>
        <Link to="/guide" current={section === 'guide'}>
          {t.nav.guide}
        </Link>
      </nav>
      <ConnectionQuality />
      <ConnectionState needed={section === 'lobby' || (section === 'match' && !isLocalMatch(name))} />
      <button
        type="button"
        class="icon-button language"
        lang={other}
        aria-label={`${other.toUpperCase()}: ${t.otherLanguage}`}
        title={t.otherLanguage}
        onClick={() => changeSettings({ language: other })}
      >
        {other.toUpperCase()}
      </button>
      <IconButton icon="settings" label={t.settings.title} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
