// Omok's words in the current language.
import { type Language, settings } from '../../../state/settings';
import { en, type OmokWords } from './en';
import { ko } from './ko';

const WORDS: Record<Language, OmokWords> = { en, ko };

export const words = (): OmokWords => WORDS[settings.value.language];
