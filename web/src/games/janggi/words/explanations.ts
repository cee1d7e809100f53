// 훈수 in both languages: the engine's reason for a hint, or against a mistake, as one short sentence.
import type { Explanation } from '../../../client';
import { object, together } from '../../../text/particles';

export type Explanations = Record<Explanation['kind'], (explanation: Explanation) => string>;
type PieceName = (letter: string) => string;

const counted = (letters: readonly string[]) =>
  [...new Set(letters)].map((letter) => [letter, letters.filter((each) => each === letter).length] as const);

export function inEnglish(kind: PieceName): Explanations {
  const list = (names: string[]) => new Intl.ListFormat('en').format(names);
  const some = (letters: readonly string[]) =>
    list(
      counted(letters).map(([letter, count]) => {
        const name = kind(letter);
        return count > 1 ? `${count} ${name}s` : `${name.startsWith('e') ? 'an' : 'a'} ${name}`;
      }),
    );
  const both = (letters: readonly string[]) =>
    list(counted(letters).map(([letter, count]) => (count > 1 ? `the ${kind(letter)}s` : `the ${kind(letter)}`)));
  const gain = ({ taken, given }: Explanation) => some(taken) + (given.length > 0 ? ` for ${some(given)}` : '');
  return {
    mates: ({ mate_in }) => (mate_in === 1 ? 'It is checkmate.' : `It mates in ${mate_in}.`),
    forks: (why) => `It forks ${both(why.targets)}, and wins ${gain(why)}.`,
    wins: (why) => `It wins ${gain(why)}.`,
    recaptures: (why) => `It takes back ${gain(why)}.`,
    'stops-mate': ({ mate_in }) => `It stops a mate in ${mate_in}.`,
    saves: (why) => `It meets the threat to win ${gain(why)}.`,
    'allows-mate': ({ mate_in }) => `It allows a mate in ${mate_in}.`,
    'allows-fork': (why) => `It allows a fork of ${both(why.targets)}, and loses ${gain(why)}.`,
    loses: (why) => `It loses ${gain(why)}.`,
    'misses-mate': ({ mate_in }) => `It misses a mate in ${mate_in}.`,
    'misses-win': (why) => `It misses winning ${gain(why)}.`,
  };
}

export function inKorean(kind: PieceName): Explanations {
  const NUMBERS = ['', '', ' 둘', ' 셋', ' 넷', ' 다섯'];
  const some = (letters: readonly string[]) =>
    counted(letters)
      .map(([letter, count]) => kind(letter) + (NUMBERS[count] ?? ''))
      .reduce((all, next) => `${together(all)} ${next}`);
  /** What the mover gains, and what the mover loses, each up to its verb. */
  const gain = ({ taken, given }: Explanation) =>
    (given.length > 0 ? `${object(some(given))} 주고 ` : '') + object(some(taken));
  const loss = ({ taken, given }: Explanation) =>
    (given.length > 0 ? `${object(some(given))} 잡아도 ` : '') + object(some(taken));
  return {
    mates: ({ mate_in }) => (mate_in === 1 ? '외통입니다.' : `${mate_in}수 만에 외통입니다.`),
    forks: (why) => `${some(why.targets)}에 양걸이를 걸어 ${gain(why)} 잡습니다.`,
    wins: (why) => `${gain(why)} 잡습니다.`,
    recaptures: (why) => `${gain(why)} 되잡습니다.`,
    'stops-mate': ({ mate_in }) => `상대의 ${mate_in}수 외통을 막습니다.`,
    saves: (why) => `그냥 두면 ${loss(why)} 잃습니다.`,
    'allows-mate': ({ mate_in }) => `${mate_in}수 외통을 당합니다.`,
    'allows-fork': (why) => `${some(why.targets)}에 양걸이를 당해 ${loss(why)} 잃습니다.`,
    loses: (why) => `${loss(why)} 잃습니다.`,
    'misses-mate': ({ mate_in }) => `${mate_in}수 외통을 놓쳤습니다.`,
    'misses-win': (why) => `${gain(why)} 잡을 기회를 놓쳤습니다.`,
  };
}
