// Alkkagi in Korean.
import type { AlkkagiWords } from './en';

const side = (name: string) => (name === 'black' ? '흑' : '백');
const way = (turn: number) => (turn === 0 ? '정면' : `${turn < 0 ? '왼쪽' : '오른쪽'} ${Math.abs(turn)}도`);

export const ko: AlkkagiWords = {
  name: '알까기',
  tagline: '당기고, 놓고, 판 밖으로.',
  sides: { black: '흑', white: '백' },
  rules: {
    5: { name: '5알', about: '큰 돌 다섯 개씩. 금방 끝나는 한 판입니다.' },
    7: { name: '7알', about: '일곱 개씩 놓는 기본 판입니다.' },
    9: { name: '9알', about: '작은 돌 아홉 개씩. 한 번에 둘을 떨어뜨릴 기회가 많습니다.' },
  },
  setups: {},
  reasons: { knockout: '돌이 모두 떨어짐', 'move-limit': '200수 남은 돌 판정' },

  board: '알까기 판. 엔터나 숫자로 돌을 고르고, 방향키로 겨누고, T로 다음 목표를 찾고, 엔터로 튕깁니다.',
  keysIdle: 'Enter 또는 1–9: 돌 고르기',
  keysAiming: '← → 방향 · ↑ ↓ 세기 · T 목표 · Enter 튕기기',
  stone: (number) => `${number}번`,
  stoneAt: (owner, number, x, y) => `${side(owner)} ${number}번 가로 ${x}, 세로 ${y}`,
  stonesLeft: (stones) => `남은 돌 ${stones}개`,
  shotsLeft: (shots) => `${shots}수 남음`,
  aim: (number, turn, percent) => `${number}번 돌, ${way(turn)}, 세기 ${percent}%`,
  shot: (owner, aim) => `${side(owner)} ${aim}.`,
  fell: (owner, stones) => `${side(owner)}돌 ${stones}개가 떨어집니다.`,
  howToShoot: '내 돌을 뒤로 당겼다가 놓으세요.',
  endingSoon: '남은 수를 다 쓰면 돌이 많은 쪽이 이깁니다.',

  guide: {
    title: '알까기 하는 법',
    goal: '내 돌을 튕겨서 상대 돌을 모두 판 밖으로 떨어뜨리면 이깁니다.',
    basics: [
      '흑이 먼저 시작하고, 번갈아 자기 돌 하나를 한 번씩 튕깁니다.',
      '돌의 중심이 판 끝을 넘으면 떨어집니다. 내 돌도 떨어질 수 있습니다.',
      '가장 세게 튕기면 판의 4분의 3쯤 미끄러집니다.',
    ],
    start: '처음 놓인 돌과, 겨누고 있는 흑돌',
    shootingTitle: '튕기기',
    full: ['두껍게 맞히기', '한가운데를 맞히면 힘이 거의 다 상대 돌로 넘어가고, 내 돌은 그 자리에 멈춥니다.'],
    cut: [
      '얇게 맞히기',
      '비껴 맞히면 두 돌이 거의 직각으로 갈라집니다. 하나를 더 떨어뜨릴 수도, 내 돌을 잃을 수도 있습니다.',
    ],
    pointer: [
      '마우스와 터치',
      '내 돌을 뒤로 당겼다가 놓습니다. 세게 당길수록 조준선이 초록에서 빨강으로 바뀝니다. 제자리로 돌아와 놓으면 취소됩니다. 당길 자리가 없으면 돌을 한 번 누른 뒤 빈 곳에서 당기세요.',
    ],
    keyboard: [
      '키보드',
      'Tab으로 판에 가서 Enter나 숫자로 돌을 고릅니다. ←, →는 방향(Shift와 함께 누르면 크게), ↑, ↓는 세기, T는 다음 목표입니다. Enter로 튕기고 Esc로 취소합니다.',
    ],
    endTitle: '승패',
    knockout: ['모두 떨어지면', '돌이 하나도 남지 않은 쪽이 집니다. 한 번에 양쪽이 다 떨어지면 비깁니다.'],
    limit: ['200수', '200수가 지나면 돌이 많은 쪽이 이기고, 같으면 비깁니다.'],
    clock: ['시간', '시간을 다 쓰면 집니다. 돌이 움직이는 동안에는 시계가 멈춥니다.'],
    rulesTitle: '돌의 개수',
  },
};
