// Omok in Korean.
import type { OmokWords } from './en';

const sides = { black: '흑', white: '백' };

export const ko: OmokWords = {
  name: '오목',
  tagline: '다섯 알을 먼저 이으면 이깁니다.',
  sides,
  rules: {
    freestyle: { name: '자유룰', about: '다섯 알 이상을 이으면 이기고, 금수가 없습니다.' },
    exact: { name: '고모쿠룰', about: '정확히 다섯 알이어야 이깁니다. 장목은 둘 수 있지만 승리가 아닙니다.' },
    korean: { name: '일반룰', about: '정확히 다섯 알이어야 이기고, 흑과 백 모두 삼삼을 둘 수 없습니다.' },
    renju: { name: '렌주룰', about: '흑은 삼삼, 사사, 장목을 둘 수 없습니다. 백은 금수가 없습니다.' },
  },
  setups: {},
  reasons: { five: '오목 완성', 'full-board': '둘 곳이 없음' },

  board: '오목판. 화살표 키로 옮기고 Enter로 돌을 놓습니다.',
  tapAgain: (point) => `${point}에 두려면 한 번 더 누르세요`,
  marked: (side) => `붉게 표시된 자리는 ${sides[side]}의 금수입니다.`,
  fouls: { 'double-three': '삼삼 금수', 'double-four': '사사 금수', overline: '장목 금수' },
  objections: {
    'a double three is forbidden': '삼삼 금수입니다. 열린 3을 한 번에 둘 만들 수 없습니다.',
    'a double four is forbidden': '사사 금수입니다. 4를 한 번에 둘 만들 수 없습니다.',
    'an overline is forbidden': '장목 금수입니다. 여섯 알 이상을 이을 수 없습니다.',
  },

  guide: {
    title: '오목 두는 법',
    goal: '가로, 세로, 대각선 어느 쪽으로든 자기 돌 다섯 알을 먼저 이으면 이깁니다.',
    basics: [
      '흑이 먼저 둡니다. 번갈아 가며 선이 만나는 빈자리에 돌을 하나씩 놓습니다.',
      '놓은 돌은 옮기거나 따낼 수 없고, 차례를 쉴 수도 없습니다.',
      '둘 차례인 쪽이 둘 곳이 없으면 무승부입니다.',
    ],
    won: '흑이 오목을 완성한 대국',
    winningTitle: '이기는 모양',
    rulesTitle: '규칙 종류',
    forbiddenTitle: '금수',
    lessons: {
      four: ['열린 4', '양쪽이 트인 4는 막을 수 없습니다. 그래서 양쪽이 트인 3일 때 미리 막아야 합니다.'],
      fourThree: ['사삼', '한 수로 4와 3을 함께 만듭니다. 백이 4를 막는 사이에 3이 열린 4가 됩니다.'],
      doubleThree: [
        '삼삼',
        '열린 4가 될 수 있는 3을 한 수로 둘 만드는 자리입니다. 일반룰에서는 양쪽 모두, 렌주룰에서는 흑만 둘 수 없습니다.',
      ],
      doubleFour: ['사사', '한 수로 4를 둘 만드는 자리입니다. 한 줄에서 생겨도 사사이며, 렌주룰에서 흑의 금수입니다.'],
      overline: ['장목', '여섯 알 이상이 이어지는 자리입니다. 렌주룰에서 흑은 둘 수 없고, 백은 장목으로도 이깁니다.'],
    },
    exceptions: [
      '금수가 아닌 경우',
      '오목을 완성하는 수는 언제나 둘 수 있습니다. 금수가 아닌 수로 열린 4를 만들 수 있어야 3으로 칩니다. ' +
        '금수 자리는 판에 표시되고 돌이 놓이지 않으므로, 실수로 반칙패를 당하지 않습니다.',
    ],
    controls: [
      '조작',
      '둘 자리를 누릅니다. 작은 터치 화면에서는 한 번 눌러 자리를 고르고, 한 번 더 눌러 둡니다. 키보드로는 Tab으로 ' +
        '판에 들어가 화살표 키로 옮기고 Enter를 누릅니다. 판 밖에서는 ←와 →로 수순을 넘겨 봅니다.',
    ],
  },
};
