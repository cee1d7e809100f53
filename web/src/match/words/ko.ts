// Offers, greetings and the rematch between two people, in Korean.
import { subject } from '../../text/particles';
import type { MatchWords } from './en';

export const ko: MatchWords = {
  takeback: '무르기',
  draw: '무승부',
  accept: '수락',
  decline: '거절',
  withdraw: '요청 취소',
  offers: {
    takeback: {
      mine: '무르기를 요청했습니다.',
      theirs: '상대가 무르기를 요청합니다.',
      seen: (side) => `${subject(side)} 무르기를 요청했습니다.`,
      declined: '상대가 무르기를 거절했습니다.',
    },
    draw: {
      mine: '무승부를 제안했습니다.',
      theirs: '상대가 무승부를 제안합니다.',
      seen: (side) => `${subject(side)} 무승부를 제안했습니다.`,
      declined: '상대가 무승부를 거절했습니다.',
    },
  },
  oncePerTurn: '한 차례에 한 번만, 다른 요청이 없을 때 할 수 있습니다.',

  away: '접속 끊김',
  left: '상대의 접속이 끊겼습니다.',
  canEndIn: (wait) => `${wait} 뒤에 대국을 끝낼 수 있습니다.`,
  goneLong: '상대가 돌아오지 않습니다.',
  claim: '승리로 끝내기',
  abort: '대국 취소',
  isBack: '상대가 돌아왔거나, 아직 기다려야 합니다.',

  premove: {
    cancel: '예약 취소',
    dropped: '예약한 수를 두지 않았습니다. 지금은 둘 수 없거나 다시 살펴야 하는 수입니다.',
  },

  running: {
    label: '진행 중인 내 대국',
    theirTurn: '상대 차례',
    others: (matches) => `외 ${matches}판`,
  },

  rematch: {
    action: '재대국',
    mine: '재대국을 신청했습니다.',
    theirs: '상대가 재대국을 신청합니다.',
    from: (name) => `${name} 님이 재대국을 신청합니다.`,
    declined: '상대가 재대국을 거절했습니다.',
    impossible: '상대가 나갔거나, 재대국이 이미 시작되었습니다.',
  },

  greet: '인사 보내기',
  muteGreetings: '상대의 인사말 가리기',
  greetings: {
    hello: '안녕하세요!',
    'good-luck': '잘 부탁드립니다!',
    'nice-move': '좋은 수네요!',
    oops: '앗, 실수!',
    thanks: '감사합니다!',
    'good-game': '잘 두었습니다!',
  },
  tooOften: '너무 자주 보냈습니다. 몇 초만 기다려 주세요.',
};
