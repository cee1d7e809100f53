// Korean particles, whose form depends on whether the word before them ends in a consonant.

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28; // Syllables run through every final consonant, starting with none.

const endsInConsonant = (word: string) => (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS > 0;

export const subject = (word: string) => word + (endsInConsonant(word) ? '이' : '가');
export const object = (word: string) => word + (endsInConsonant(word) ? '을' : '를');
export const together = (word: string) => word + (endsInConsonant(word) ? '과' : '와');
