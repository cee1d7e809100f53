// The janggi editor's words, and the rules' objections to a position in each language.
import { type Language, settings } from '../../../state/settings';
import { subject } from '../../../text/particles';

const en = {
  palette: 'Pieces',
  move: 'Move pieces',
  erase: 'Remove pieces',
  help: {
    move: 'Drag a piece anywhere, or off the board. Pick one above to add it.',
    place: 'Tap a point to put the piece there, and again to take it off.',
    erase: 'Tap a piece to remove it.',
  },
  explain: (objection: string): string | null => `${objection.charAt(0).toUpperCase()}${objection.slice(1)}.`,
};

const NAMES: Partial<Record<string, string>> = {
  Cho: '초',
  Han: '한',
  king: '궁',
  guard: '사',
  chariot: '차',
  cannon: '포',
  horse: '마',
  elephant: '상',
  soldier: '졸',
};

/** Each is given the pattern's groups, with sides and pieces already in Korean. */
const OBJECTIONS: readonly [RegExp, (first: string, second: string) => string][] = [
  [/^(\w+) has no king$/, (side) => `${side}의 궁이 없습니다.`],
  [/^Han has too many soldiers$/, () => '한의 병이 너무 많습니다.'],
  [/^(\w+) has too many (\w+)s$/, (side, kind) => `${side}의 ${subject(kind)} 너무 많습니다.`],
  [/^(\w+)'s (\w+) is outside its palace$/, (side, kind) => `${side}의 ${subject(kind)} 궁성 밖에 있습니다.`],
  [/^(\w+) is in check but/, (side) => `${subject(side)} 장군을 받고 있는데 ${side}의 차례가 아닙니다.`],
  [/^the kings face each other/, () => '이 규칙에서는 두 궁이 마주 볼 수 없습니다.'],
  [/^rank (\d+) has a character/, (rank) => `FEN의 아래에서 ${rank}번째 줄에 기물도 숫자도 아닌 글자가 있습니다.`],
  [/^rank (\d+) has more/, (rank) => `FEN의 아래에서 ${rank}번째 줄이 9칸을 넘습니다.`],
  [/^rank (\d+) has fewer/, (rank) => `FEN의 아래에서 ${rank}번째 줄이 9칸에 못 미칩니다.`],
  [/^a position starts with 10 ranks/, () => 'FEN은 /로 나눈 열 줄로 시작해야 합니다.'],
  [/^the side to move is/, () => 'FEN의 둘 차례는 초가 w, 한이 b입니다.'],
  [/^only two dashes/, () => 'FEN의 둘 차례 뒤에는 "- - 0 1"처럼 줄표 둘과 수 둘만 올 수 있습니다.'],
];

const ko: typeof en = {
  palette: '기물',
  move: '기물 옮기기',
  erase: '기물 지우기',
  help: {
    move: '기물을 끌어 옮기거나 판 밖으로 빼세요. 더하려면 위에서 고르세요.',
    place: '판을 누르면 기물이 놓이고, 다시 누르면 없어집니다.',
    erase: '지울 기물을 누르세요.',
  },
  explain(objection) {
    for (const [pattern, say] of OBJECTIONS) {
      const groups = pattern.exec(objection)?.map((word) => NAMES[word] ?? word);
      if (groups) return say(groups[1] ?? '', groups[2] ?? '');
    }
    return null;
  },
};

const WORDS: Record<Language, typeof en> = { en, ko };

export const editorWords = () => WORDS[settings.value.language];
