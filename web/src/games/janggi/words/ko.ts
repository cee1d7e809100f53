// Janggi in Korean.
import { subject } from '../../../text/particles';
import { fileOf, kindOf, type Point, rankOf, RANKS, sideOf } from '../notation';
import type { JanggiWords } from './en';
import { inKorean } from './explanations';

const KINDS = { k: '궁', a: '사', r: '차', c: '포', n: '마', b: '상', p: '졸' };

const side = (name: string) => (name === 'cho' ? '초' : '한');
const kind = (letter: string) => (letter === 'p' ? '병' : KINDS[kindOf(letter)]);
const piece = (letter: string) => `${side(sideOf(letter))} ${kind(letter)}`;
const ending = (winner: string | null) => (winner === null ? '무승부' : `${side(winner)}의 승리`);

// Korean records number the ranks 1 to 9 and then 0 from Han's edge, and give the rank before the file.
const rank = (point: Point) => String((RANKS - rankOf(point)) % 10);
const file = (point: Point) => String(fileOf(point) + 1);
const digits = (point: Point) => rank(point) + file(point);
const point = (at: Point) => `${rank(at)}행 ${file(at)}열`;

export const ko: JanggiWords = {
  name: '장기',
  tagline: '가입도 설치도 없이, 바로 한 판.',
  sides: { cho: '초', han: '한' },
  rules: {
    standard: { name: '기본 규칙', about: '빅장이 있습니다. 같은 국면이 세 번 나오거나 200수가 되면 점수로 가립니다.' },
    'no-facing': { name: '빅장 금지', about: '기본 규칙과 같지만, 두 궁이 마주 보게 둘 수 없습니다.' },
    modern: { name: '온라인 규칙', about: '빅장이 없고, 같은 수를 세 번 반복하면 집니다.' },
    association: {
      name: '협회 규칙',
      about:
        '대한장기협회의 점수제입니다. 양쪽 모두 30점 미만일 때와 궁이 기물을 잡으며 마주 볼 때만 빅장이고, ' +
        '그 전의 반복수는 온라인 규칙과 같습니다. 400수가 되면 점수로 가립니다.',
      advanced: true,
    },
    federation: {
      name: '연맹 규칙',
      about: '대한장기연맹의 규칙입니다. 빅장이 있고, 반복 장군은 집니다. 연속 한수쉼과 400수는 점수로 가립니다.',
      advanced: true,
    },
    traditional: {
      name: '승부제',
      about: '연맹 규칙과 같지만 점수로 가리지 않고 비깁니다. 합의로 비길 수도 있습니다.',
      advanced: true,
    },
  },
  setups: { nbbn: '마상상마', nbnb: '마상마상', bnbn: '상마상마', bnnb: '상마마상' },
  openings: {
    formations: {
      gwima: '귀마',
      wonangma: '원앙마',
      yanggwima: '양귀마',
      myeonsang: '면상',
      myeonma: '면마',
      'gwima-myeonma': '귀마 면마',
      'yanggwima-myeonsang': '양귀마 면상',
    },
    kinds: { eotsang: '엇상', matsang: '맞상' },
  },
  handicaps: {
    title: '접장기',
    about: '잘 두는 쪽이 한을 잡고 기물을 뗀 뒤 먼저 둡니다. 랭킹에는 반영되지 않습니다.',
    names: {
      elephant: '상 떼기',
      horse: '마 떼기',
      cannon: '포 떼기',
      chariot: '차 떼기',
      'chariot-cannon': '차포 떼기',
      'two-chariots': '양차 떼기',
    },
  },
  reasons: {
    checkmate: '외통',
    bikjang: '빅장',
    'bare-king': '외궁',
    repetition: '반복수',
    'move-limit': '수 제한',
    'double-pass': '연속 한수쉼',
  },

  board: '장기판. 방향키로 이동하고 엔터로 기물을 집거나 놓습니다.',
  canMoveHere: '둘 수 있음',
  coordinates: { file, rank },
  point,
  piece,
  points: (points) => `${points}점`,
  withDeom: '덤 1.5 포함',
  captured: (pieces) => `잡은 기물: ${pieces.join(', ')}`,
  movesLeft: (moves) => `${moves}수 남음`,

  written: ({ letter, from, to, victim }) => `${digits(from)}${kind(letter)}${digits(to)}${victim ? kind(victim) : ''}`,
  checkMark: ' 장군',
  mateMark: ' 외통',
  spoken: ({ letter, from, to, victim }) =>
    `${piece(letter)}, ${point(from)}에서 ${point(to)}로${victim ? `, ${kind(victim)} 잡음` : ''}.`,
  passed: (who) => `${subject(side(who))} 한 수 쉽니다.`,
  calls: { check: '장군!', bikjang: '빅장!', mate: '외통!', pass: '한수쉼' },
  notices: {
    check: '장군! 궁이 공격받고 있습니다.',
    bikjang: (mover, winner) =>
      `빅장! ${subject(side(mover))} 한 수 쉬면 ${winner === null ? '비깁니다' : `${subject(side(winner))} 점수로 이깁니다`}.`,
    bikjangNext: (move, rival, draws) =>
      `빅장 주의(${move}): 두면 ${subject(side(rival))} 한 수 쉬어 ${draws ? '비길' : '점수로 이길'} 수 있습니다.`,
    passNext: (rival, draws) => `${side(rival)}도 한 수 쉬면 ${draws ? '비깁니다' : `${subject(side(rival))} 점수로 이깁니다`}.`,
    repetition: (move, winner) => `반복수 주의(${move}): 두면 ${ending(winner)}로 끝납니다.`,
    repetitionNext: (move, winner) => `반복수 주의(${move}): 상대도 반복하면 ${ending(winner)}로 끝납니다.`,
    mustPass: '움직일 기물이 없어 한 수 쉬어야 합니다.',
  },
  explanations: inKorean(kind),
  objections: {
    'a cannon moves along one line': '포는 한 줄을 따라 곧게 움직입니다.',
    'a cannon cannot capture a cannon': '포는 포를 잡을 수 없습니다.',
    'a cannon needs a piece to jump': '포는 기물 하나를 넘어야 움직일 수 있습니다.',
    'a cannon cannot jump more than one piece': '포는 기물을 하나만 넘을 수 있습니다.',
    'a cannon cannot jump a cannon': '포는 포를 넘을 수 없습니다.',
    'a soldier cannot move backwards': '졸과 병은 뒤로 갈 수 없습니다.',
    'a soldier moves one step along a line, forwards or sideways': '졸과 병은 앞이나 옆으로 한 칸 움직입니다.',
    "the elephant's way is blocked": '상의 멱이 막혀 있습니다.',
    'an elephant moves one step straight and two diagonally': '상은 곧게 한 칸, 대각선으로 두 칸 움직입니다.',
    "the horse's way is blocked": '마의 멱이 막혀 있습니다.',
    'a horse moves one step straight and one diagonally': '마는 곧게 한 칸, 대각선으로 한 칸 움직입니다.',
    'a chariot cannot jump': '차는 기물을 넘을 수 없습니다.',
    'a chariot moves along one line': '차는 한 줄을 따라 곧게 움직입니다.',
    'a guard moves one step along a line': '사는 선을 따라 한 칸 움직입니다.',
    'a guard cannot leave its palace': '사는 궁성을 벗어날 수 없습니다.',
    'a king moves one step along a line': '궁은 선을 따라 한 칸 움직입니다.',
    'a king cannot leave its palace': '궁은 궁성을 벗어날 수 없습니다.',
    'a king cannot be captured': '궁은 잡을 수 없습니다.',
    'a piece cannot capture one of its own side': '자기 기물은 잡을 수 없습니다.',
    'a side in check cannot pass': '장군을 받고 있을 때는 쉴 수 없습니다.',
    'the king would still be in check': '먼저 장군을 피해야 합니다.',
    'the king would be in check': '그렇게 두면 궁이 잡힙니다.',
    'a bikjang must be broken, or accepted with a pass': '빅장을 풀거나 한 수 쉬어야 합니다.',
    'the kings may not face each other': '두 궁이 마주 보게 둘 수 없습니다.',
  },

  guide: {
    title: '장기 두는 법',
    goal: '초와 한, 두 진영이 서로 상대의 궁을 노리는 놀이입니다.',
    basics: [
      '기물은 선이 만나는 점에 놓습니다. 초(파랑)가 먼저, 한(테두리가 있는 빨강)이 나중에 둡니다.',
      '자기 차례에는 기물 하나를 움직이거나 한 수 쉽니다. 상대 기물이 있는 자리로 가면 그 기물을 잡습니다.',
      'X 표시가 있는 네모가 궁성입니다. 궁성의 대각선도 길입니다.',
      '기물은 끝까지 가도 다른 기물로 바뀌지 않습니다.',
    ],
    start: '처음 배치',
    piecesTitle: '기물의 행마',
    movesOf: (name) => `${name}의 행마를 점으로 표시한 그림`,
    pieces: {
      k: ['궁', '궁성 안에서만 선을 따라 한 칸씩 움직입니다.'],
      a: ['사', '궁과 똑같이 궁성 안에서 선을 따라 한 칸씩 움직입니다.'],
      r: ['차', '선을 따라 몇 칸이든 곧게 갑니다. 궁성의 대각선도 탈 수 있습니다.'],
      c: ['포', '차처럼 가되 기물을 꼭 하나 넘어야 합니다. 포는 넘을 수도, 잡을 수도 없습니다.'],
      n: ['마', '곧게 한 칸 간 뒤 대각선으로 한 칸 갑니다. 길목(멱)이 막히면 가지 못합니다.'],
      b: ['상', '곧게 한 칸 간 뒤 대각선으로 두 칸 갑니다. 멱이 하나라도 막히면 가지 못합니다.'],
      p: ['졸·병', '앞이나 옆으로 한 칸 갑니다. 상대 궁성에서는 대각선을 따라 앞으로도 갑니다.'],
    },
    pass: [
      '한수쉼',
      '장군을 받고 있지 않다면 기물을 움직이지 않고 차례를 넘길 수 있습니다. ' +
        '움직일 기물이 없을 때도 지는 것이 아니라 한 수 쉽니다.',
    ],
    endTitle: '승부가 나는 법',
    mate: [
      '장군과 외통',
      '궁을 공격하는 수가 장군입니다. 장군을 받으면 바로 막거나 피해야 하고, 쉴 수 없습니다. ' +
        '벗어날 길이 없으면 외통이 되어 집니다.',
    ],
    bikjang: [
      '빅장',
      '두 궁이 사이에 아무 기물 없이 한 줄에서 마주 보면 빅장입니다. 둘 차례인 쪽은 빅장을 풀거나 한 수 쉬어야 하며, ' +
        '쉬면 점수로 승부를 가립니다.',
    ],
    onPoints: [
      '점수 판정',
      '양쪽 모두 72점으로 시작하고, 나중에 두는 한이 덤 1.5점을 받으므로 무승부는 없습니다. ' +
        '같은 국면이 세 번째 나올 때, 한쪽에 궁만 남을 때, 200수가 될 때도 점수로 가립니다. ' +
        '기권하거나 시간을 다 쓰면 점수와 상관없이 집니다. 다른 규칙에서는 아래와 같이 달라집니다.',
    ],
    setups: [
      '상차림',
      '대국 전에 좌우의 마와 상의 자리를 바꿀 수 있습니다. 한이 먼저 차리고, 초가 그것을 보고 차립니다.',
    ],
    rulesTitle: '규칙의 종류',
    clock: [
      '제한 시간',
      '기본 시간을 다 쓰면 초읽기에 들어갑니다. 초읽기 안에 두면 횟수가 줄지 않고, 넘기면 한 회가 줄어듭니다. ' +
        '마지막 초읽기를 넘기면 시간패입니다.',
    ],
    controls: [
      '조작 방법',
      '기물을 누른 뒤 점을 누르거나, 기물을 끌어다 놓습니다. 키보드로는 Tab으로 장기판에 들어가 방향키와 Enter로 둡니다. ' +
        '장기판 밖에서는 ←, →로 기보를 넘기고, Ctrl+Z로 무릅니다.',
    ],
  },
};
