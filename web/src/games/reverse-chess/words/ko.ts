// Reverse chess in Korean.
import { kindOf, sideOf } from '../notation';
import type { ChessWords } from './en';

const KINDS = { k: '킹', q: '퀸', r: '룩', b: '비숍', n: '나이트', p: '폰' };

const side = (name: string) => (name === 'white' ? '백' : '흑');
const kind = (letter: string) => KINDS[kindOf(letter)];
const piece = (letter: string) => `${side(sideOf(letter))} ${kind(letter)}`;

export const ko: ChessWords = {
  name: '리버스 체스',
  tagline: '먼저 다 잃는 쪽이 이깁니다.',
  sides: { black: '흑', white: '백' },
  rules: { standard: { name: '기본 규칙', about: '잡을 수 있으면 꼭 잡아야 합니다. 킹만 남으면 이깁니다.' } },
  setups: {},
  reasons: {
    'bare-king': '승자의 킹만 남음',
    checkmate: '승자가 체크메이트됨',
    'lone-island': '외딴섬: 승자는 킹만 움직일 수 있음',
    stalemate: '스테일메이트',
    repetition: '같은 국면 세 번',
    'move-limit': '200수 도달',
  },

  board: '체스판. 방향키로 이동하고 엔터로 기물을 집거나 놓습니다.',
  canMoveHere: '둘 수 있음',
  canCapture: '잡을 수 있는 기물',
  promotion: '승격할 기물',
  cancelPromotion: '승격 취소',
  point: (point) => point,
  kind,
  piece,
  toLose: (pieces) => (pieces > 0 ? `남은 기물 ${pieces}` : '킹만 남음'),
  lost: (pieces) => `내준 기물: ${pieces.join(', ')}`,
  movesLeft: (moves) => `${moves}수 남음`,

  spoken: ({ letter, from, to, victim, becomes }) =>
    `${piece(letter)}, ${from}에서 ${to}${victim ? `, ${kind(victim)} 잡음` : ''}${becomes && `, ${kind(becomes)} 승격`}.`,
  check: '체크!',
  notices: {
    goal: '킹만 남거나 체크메이트를 당하면 이깁니다. 잡을 수 있으면 꼭 잡아야 합니다.',
    check: '체크! 킹을 먼저 지켜야 합니다.',
    checkAndCapture: '체크! 잡아서 벗어날 수 있으므로 꼭 잡아야 합니다.',
    mustCapture: (mover, ways) =>
      `${side(mover)}은 ${ways > 1 ? `표시된 ${ways}가지 중 하나로` : '표시된 기물을'} 꼭 잡아야 합니다.`,
  },
  objections: [
    ['a capture is compulsory', '잡을 수 있는 기물이 있으면 꼭 잡아야 합니다.'],
    ['a pawn steps', '폰은 앞의 빈칸으로 한 칸(처음에는 두 칸까지) 가고, 대각선 앞의 기물을 잡습니다.'],
    ['a knight', '나이트는 한쪽으로 두 칸, 옆으로 한 칸 뜁니다.'],
    ['a bishop', '비숍은 막히지 않은 대각선을 따라 움직입니다.'],
    ['a rook', '룩은 막히지 않은 가로줄이나 세로줄을 따라 움직입니다.'],
    ['a queen', '퀸은 막히지 않은 가로줄, 세로줄, 대각선을 따라 움직입니다.'],
    ['a king moves', '킹은 한 칸씩 움직이며, 캐슬링은 없습니다.'],
    ['a king is never', '킹은 잡을 수 없습니다.'],
    ['the king would still', '먼저 체크에서 벗어나야 합니다.'],
    ['the king would be', '그렇게 두면 킹이 체크를 받습니다.'],
  ],

  guide: {
    title: '리버스 체스 두는 법',
    goal: '거꾸로 두는 체스입니다. 내 기물을 먼저 다 내주면 이깁니다.',
    basics: [
      '흑이 먼저 둡니다. 흑의 킹과 퀸은 자리가 바뀌어, 퀸이 상대 킹과 마주 봅니다.',
      '잡을 수 있으면 꼭 잡아야 합니다. 상대가 잡을 수밖에 없도록 기물을 내주세요.',
      '체크는 체스와 같습니다. 킹이 공격받는 채로 둘 수 없습니다.',
      '캐슬링과 앙파상은 없습니다.',
    ],
    start: '흑 쪽에서 본 처음 배치',
    winTitle: '이기는 법',
    mustCapture: [
      '잡게 만들기',
      '잡는 수가 하나라도 있으면 잡는 수만 둘 수 있습니다. 판에 표시된 수 가운데 하나를 고르세요. ' +
        '그림의 나이트는 비숍이나 폰을 잡아야 합니다.',
    ],
    wins: {
      'bare-king': ['승리 1: 킹만 남기기', '흑은 킹 말고는 모두 잃었으므로 흑이 이깁니다.'],
      checkmate: [
        '승리 2: 체크메이트 당하기',
        '흑 킹이 룩을 피할 수 없으므로 흑이 이깁니다. 체크메이트를 하지 않도록 조심하세요.',
      ],
      'lone-island': [
        '승리 3: 외딴섬',
        '내 차례에 체크가 아니고, 킹만 움직일 수 있으며, 잡을 기물도 없으면 이깁니다. ' +
          '그림에서는 흑 폰이 막혀 있어 흑이 이깁니다.',
      ],
    },
    draws: [
      '무승부',
      '체크가 아닌데 둘 수가 없을 때(스테일메이트), 같은 국면이 세 번째 나올 때, 양쪽을 합쳐 200수가 될 때는 비깁니다. ' +
        '기권하거나 시간을 다 쓰면 집니다.',
    ],
    tip: [
      '첫 번째 요령',
      '멀리 가는 기물일수록 짐이 됩니다. 퀸이나 비숍이 한번 잡기 시작하면 상대가 기물을 줄줄이 먹일 수 있습니다.',
    ],
    piecesTitle: '기물의 행마',
    pieces: {
      k: ['킹', '어느 방향으로든 한 칸 갑니다. 공격받는 칸으로는 가지 못합니다.'],
      q: ['퀸', '가로, 세로, 대각선으로 막히기 전까지 몇 칸이든 갑니다.'],
      r: ['룩', '가로나 세로로 막히기 전까지 몇 칸이든 갑니다.'],
      b: ['비숍', '대각선으로 막히기 전까지 몇 칸이든 갑니다.'],
      n: ['나이트', '한쪽으로 두 칸, 옆으로 한 칸 갑니다. 사이의 기물은 뛰어넘습니다.'],
      p: [
        '폰',
        '앞으로 한 칸, 처음 자리에서는 두 칸까지 갑니다. 잡을 때는 대각선 앞으로 한 칸 갑니다. ' +
          '끝 줄에 닿으면 퀸, 룩, 비숍, 나이트 중 하나로 승격합니다.',
      ],
    },
    controls: [
      '조작 방법',
      '기물을 누른 뒤 점을 누르거나, 기물을 끌어다 놓습니다. 키보드로는 Tab으로 체스판에 들어가 방향키와 Enter로 두고, ' +
        'Q, R, B, N으로 승격할 기물을 고릅니다. 체스판 밖에서는 ←, →로 기보를 넘깁니다.',
    ],
  },
};
