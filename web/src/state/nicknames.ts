// Nicknames to offer, so that a first game needs no form. None is longer than 16 characters.
import type { Language } from './settings';

const WORDS: Record<Language, readonly [string, string]> = {
  ko: [
    '날쌘 느긋한 용감한 슬기로운 고요한 씩씩한 든든한 재빠른 침착한 당당한 푸른 새벽',
    '호랑이 두루미 거북이 까치 여우 반달곰 사슴 부엉이 수달 고래 다람쥐 해태',
  ],
  en: [
    'Swift Calm Brave Clever Quiet Bold Steady Nimble Patient Proud Azure Dawn',
    'Tiger Crane Turtle Magpie Fox Bear Deer Owl Otter Whale Falcon Dragon',
  ],
};

const randomInt = (count: number) => Math.floor(Math.random() * count);

export function suggestNickname(language: Language): string {
  const parts = WORDS[language].map((list) => list.split(' ')).map((words) => words[randomInt(words.length)]);
  return `${parts.join('')}${10 + randomInt(90)}`;
}
