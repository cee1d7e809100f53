// The words of tournaments, in the current language.
import { inLanguage } from '../../text';
import { en } from './en';
import { ko } from './ko';

export const words = inLanguage({ en, ko });
