// The study pages in Korean.
import { subject } from '../../text/particles';
import type { StudyWords } from './en';

export const ko: StudyWords = {
  study: '연구',
  actions: '이 국면',
  edit: '편집·박보 풀이',
  start: '시작 국면',
  graph: '수마다의 예상 승률',
  reviewing: (percent) => `분석하는 중… ${percent}%`,
  marks: { inaccuracy: '의문수', mistake: '실수', blunder: '악수' },
  leads: (side, points, chances) => `${side} +${points} · ${chances}%`,
  matesIn: (side, count) => `${side} ${count}수 외통승`,
  winsIn: (side, count) => `${side} ${count}수 뒤 점수승`,
  better: (move, loss) => `더 나은 수: ${move}. 예상 승률이 ${loss}%p 떨어졌습니다.`,
  best: (move) => `AI가 추천하는 다음 수: ${move}`,
  badMove: (number, why) => `${number}번째 수를 둘 수 없습니다. ${why}`,
  alreadyOver: (reason) => `이미 승부가 난 국면입니다(${reason}).`,
  noReview: (game) => `${game}에는 AI 훈수가 없습니다.`,
  noEditor: (game) => `${game}에는 판 편집이 없습니다.`,

  editor: {
    title: '판 편집',
    board: '판 전체',
    usual: '처음 배치',
    clear: '비우기',
    toMove: '둘 차례',
    notation: '국면(FEN)',
  },

  playOn: {
    action: '이어 두기',
    title: '여기서부터 AI와 두기',
    about: (side) => `${subject(side)} 먼저 둡니다. 랭킹에는 반영되지 않습니다.`,
  },

  solver: {
    title: '박보 풀이',
    action: '박보 풀이',
    moves: '박보 풀이에 쓸 수',
    allowed: { checks: '연장군만', any: '모든 수' },
    working: '외통수를 찾는 중…',
    failed: '풀지 못했습니다',
    none: { checks: '연장군으로는 외통이 없습니다', any: '외통이 없습니다' },
    unknown: '외통을 찾지 못했습니다',
    noneWithin: (count) => `${count}수 안에는 없습니다. 그보다 긴 수순은 살피지 않았습니다.`,
    shortest: {
      checks: '연장군으로는 가장 빠른 외통입니다. 상대는 가장 오래 버팁니다.',
      any: '가장 빠른 외통입니다. 상대는 가장 오래 버팁니다.',
    },
    maybeShorter: (count) => `더 빠른 외통이 있을 수 있지만, ${count}수 안에는 없습니다.`,
    concedes: (reason) => `이 수순에서는 상대가 외통을 피하다 집니다(${reason}).`,
    tryAny: '모든 수로 찾아보기',
  },
};
