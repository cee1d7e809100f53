// Janggi's words in the current language.
import { type Language, settings } from '../../../state/settings';
import { en, type JanggiWords } from './en';
import { ko } from './ko';

const WORDS: Record<Language, JanggiWords> = { en, ko };

export const words = (): JanggiWords => WORDS[settings.value.language];
