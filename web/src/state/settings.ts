// How this browser shows the game.
import { persistedStore, oneOf } from './storage';

export const LANGUAGES = ['ko', 'en'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const FACES = ['hanja', 'hangul'] as const;

export type Language = (typeof LANGUAGES)[number];

const preferred = navigator.languages.map((tag) => tag.split('-')[0]);
const browserLanguage = oneOf(
  preferred.find((tag) => LANGUAGES.some((language) => language === tag)),
  LANGUAGES,
  'en',
);

export const settings = persistedStore('settings', (stored) => ({
  language: oneOf(stored.language, LANGUAGES, browserLanguage),
  theme: oneOf(stored.theme, THEMES, 'auto'),
  faces: oneOf(stored.faces, FACES, 'hanja'),
  solid: stored.solid === true,
  sound: stored.sound !== false,
  greetings: stored.greetings !== false,
}));

export type Settings = typeof settings.value;

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
}

/** Keeps the root element in step with the settings, for the style sheet and for screen readers. */
export function applySettings(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    const { language, theme, solid } = settings.value;
    const root = document.documentElement;
    root.lang = language;
    root.dataset.theme = theme === 'auto' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
    root.classList.toggle('solid-pieces', solid);
  };
  apply();
  settings.subscribe(apply);
  systemIsDark.addEventListener('change', apply);
}
