// The lobby in Korean.
import type { LobbyWords } from './en';

export const ko: LobbyWords = {
  title: '대기실',
  quick: '자동 대국',
  quickAbout: '시간을 고르면 비슷한 상대를 찾아 드립니다.',
  waiting: (players) => `${players}명 대기`,
  searching: '상대를 찾는 중…',
  reconnecting: '다시 연결되면 이어서 찾습니다.',
  cancel: '취소',

  challenges: '대국 신청',
  post: '신청 올리기',
  postAbout: '이 사이트에 머무는 동안 목록에 보이고, 누군가 수락하면 바로 대국 화면으로 넘어갑니다.',
  postIt: '올리기',
  noChallenges: '지금은 올라온 신청이 없습니다. 먼저 올려 보세요.',
  youPlay: (side) => `내 진영 ${side}`,
  accept: '수락',
  withdraw: '내리기',
  gone: '이미 마감된 신청입니다.',
  taken: '이미 수락되어 대국이 진행 중이라 내릴 수 없습니다.',

  challenge: '대국 신청',
  challengeWho: (name) => `${name} 님에게 대국 신청`,
  challengeAbout: '상대가 어느 화면에 있든 알려 드립니다. 상대는 거절할 수 있습니다.',
  otherGame: '이 봇은 다른 종목만 둡니다.',
  bots: '접속 중인 봇',
  botAbout: '봇과 둔 대국은 랭킹과 레이팅에 반영되지 않습니다.',

  live: '진행 중인 대국',
  noMatches: '지금은 공개 대국이 없습니다.',
};
