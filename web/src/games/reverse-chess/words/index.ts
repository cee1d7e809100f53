// Reverse chess's words in the current language.
import { type Language, settings } from '../../../state/settings';
import { en, type ChessWords } from './en';
import { ko } from './ko';

const WORDS: Record<Language, ChessWords> = { en, ko };

export const words = (): ChessWords => WORDS[settings.value.language];
