// The words of the table between two people, in the current language.
import { inLanguage } from '../../text';
import { en } from './en';
import { ko } from './ko';

export const words = inLanguage({ en, ko });
