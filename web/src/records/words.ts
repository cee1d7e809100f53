// The words for saving and opening records.
import { inLanguage } from '../text';

const en = {
  title: 'Open a record',
  open: 'Open',
  about: 'A .gib or PGN file, in any encoding. It is read and not kept.',
  choose: 'Choose a file',
  drop: 'or drop one here',
  paste: 'Or paste a record',
  example: '1. Pih4 Hc8 2. Hg3 …',
  read: 'Read it',
  reading: 'Reading…',
  pasted: 'Pasted text',
  found: (games: number) => `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'}`,
  damaged: (games: number) => `${games.toLocaleString('en')} damaged`,
  more: 'Show more',
  moves: (moves: number) => `${moves} ${moves === 1 ? 'move' : 'moves'}`,
  otherGame: 'Another game',
  reasons: { points: 'On points', abandoned: 'Disconnection', agreement: 'By agreement' },

  atMove: (ply: number, line: number) => `Move ${ply}, line ${line}`,
  atHeader: (line: number) => `Header, line ${line}`,
  opensUpTo: (moves: number) => `It opens up to move ${moves}.`,
  faults: {
    'unknown-game': 'Records of this game cannot be read here.',
    'bad-position': 'A game cannot start from this position or set-up.',
    'unreadable-move': 'This cannot be read as a move.',
    'wrong-piece': 'A different piece stands on that point.',
    'ambiguous-move': 'More than one piece could make this move.',
    'missing-moves': 'The numbers jump, so some moves are missing.',
    unclosed: 'A comment or variation is never closed.',
    'too-long': 'The game is too long to read.',
  },
  refusals: {
    'bad-request': 'No game was found. Check that it is a .gib or PGN record.',
    'too-large': 'The file is too large for this server. Split it and try again.',
  },

  save: 'Save',
  saveTitle: 'Save the record',
  downloads: {
    gib: ['.gib', 'For Korean janggi programs'],
    cp949: ['.gib for older programs', 'In CP949, for one that garbles the text'],
    pgn: ['PGN', 'For Fairy-Stockfish and pychess'],
  },
};

const ko: typeof en = {
  title: '기보 열기',
  open: '기보 열기',
  about: '.gib나 PGN 파일을 인코딩에 상관없이 읽습니다. 서버에 저장하지 않습니다.',
  choose: '파일 고르기',
  drop: '또는 여기에 끌어다 놓으세요',
  paste: '기보 붙여넣기',
  example: '1. 79졸78 2. 12마33 3. 08마87 …',
  read: '불러오기',
  reading: '읽는 중…',
  pasted: '붙여넣은 기보',
  found: (games) => `${games.toLocaleString('ko')}판`,
  damaged: (games) => `오류 ${games.toLocaleString('ko')}판`,
  more: '더 보기',
  moves: (moves) => `${moves}수`,
  otherGame: '다른 종목',
  reasons: { points: '점수 판정', abandoned: '접속 끊김', agreement: '합의' },

  atMove: (ply, line) => `${ply}수째(${line}번째 줄)`,
  atHeader: (line) => `대국 정보(${line}번째 줄)`,
  opensUpTo: (moves) => `${moves}수까지는 볼 수 있습니다.`,
  faults: {
    'unknown-game': '이 종목의 기보는 읽을 수 없습니다.',
    'bad-position': '대국을 시작할 수 없는 배치나 상차림입니다.',
    'unreadable-move': '어떤 수인지 읽을 수 없습니다.',
    'wrong-piece': '그 자리에는 다른 기물이 있습니다.',
    'ambiguous-move': '그 수를 둘 수 있는 기물이 둘 이상입니다.',
    'missing-moves': '번호가 건너뜁니다. 빠진 수가 있습니다.',
    unclosed: '해설이나 변화도의 괄호가 닫히지 않았습니다.',
    'too-long': '기보가 너무 길어 끝까지 읽을 수 없습니다.',
  },
  refusals: {
    'bad-request': '대국을 찾지 못했습니다. .gib나 PGN 기보가 맞는지 확인해 주세요.',
    'too-large': '파일이 너무 큽니다. 나눠서 올려 주세요.',
  },

  save: '기보 저장',
  saveTitle: '기보 저장',
  downloads: {
    gib: ['.gib', '장기 프로그램에서 열 때'],
    cp949: ['.gib (예전 프로그램용)', '글자가 깨져 보일 때. CP949로 저장합니다'],
    pgn: ['PGN', 'Fairy-Stockfish, pychess에서 열 때'],
  },
};

export const recordWords = inLanguage({ en, ko });
