// The study pages' words in the current language.
import { type Language, settings } from '../../state/settings';
import { en, type StudyWords } from './en';
import { ko } from './ko';

const WORDS: Record<Language, StudyWords> = { en, ko };

export const words = (): StudyWords => WORDS[settings.value.language];
