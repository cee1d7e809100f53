// Alkkagi's words in the current language.
import { type Language, settings } from '../../../state/settings';
import { en, type AlkkagiWords } from './en';
import { ko } from './ko';

const WORDS: Record<Language, AlkkagiWords> = { en, ko };

export const words = (): AlkkagiWords => WORDS[settings.value.language];
