// Owning a nickname, in Korean.
import type { AccountWords } from './en';

export const ko: AccountWords = {
  staleHostLink: '로그인 링크가 만료되었거나 올바르지 않습니다. 사이트에서 다시 열어 주세요.',
  playingAs: '내 닉네임',
  change: '바꾸기',
  manage: '관리',
  nickname: '닉네임',
  rule: '2~16자. 가입 없이 이 브라우저에 저장됩니다.',
  use: '이 이름 쓰기',
  back: '뒤로',

  titles: {
    name: '닉네임',
    code: '복구 코드',
    recover: '복구 코드로 로그인',
    other: '다른 닉네임으로 두기',
    signOut: '로그아웃',
    signOutOthers: '다른 기기 모두 로그아웃',
    erase: '닉네임 삭제',
  },
  rename: {
    about: '2~16자. 전적과 레이팅, 지난 대국이 모두 새 이름으로 이어집니다.',
    action: '이름 바꾸기',
  },
  other: (name) => `새 이름은 전적도 새로 시작합니다. ‘${name}’ 닉네임은 로그아웃할 때까지 이 브라우저에 남습니다.`,
  held: {
    title: '이 브라우저의 다른 닉네임',
    switchTo: (name) => `${name} 닉네임으로 두기`,
    signOutOf: (name) => `${name} 로그아웃`,
  },
  signOut: {
    about: (name) => `여기서 ‘${name}’ 닉네임을 다시 쓰려면 복구 코드가 필요합니다.`,
    noCode: (name) => `‘${name}’의 복구 코드가 없습니다. 코드 없이 로그아웃하면 다시 로그인할 수 없습니다.`,
    inPlay: '두던 대국이 있습니다. 로그아웃해도 대국은 계속되어 질 수 있습니다.',
    action: '로그아웃',
    anyway: '코드 없이 로그아웃',
    onlyHere: (name) => `이 브라우저에서 ‘${name}’ 닉네임을 지울 수는 있습니다. 복구 코드가 있어야 되찾습니다.`,
    forget: '지우기',
    done: (name) => `‘${name}’에서 로그아웃했습니다.`,
  },
  signOutOthers: {
    about: '이 브라우저만 남기고, 다른 모든 기기와 브라우저에서 로그아웃합니다.',
    action: '모두 로그아웃',
    done: '다른 기기에서 모두 로그아웃했습니다.',
    replaceCode: '그 기기를 쓴 사람이 복구 코드를 만들었을 수 있습니다. 새로 만들면 그 코드는 쓸 수 없습니다.',
  },
  offer: {
    why: 'Safari는 7일간 방문이 없으면 닉네임을 지웁니다.',
    action: '복구 코드 받기',
    about:
      '내 닉네임의 로그인 정보는 이 브라우저에만 있습니다. Safari는 7일간 방문이 없으면 이를 지우고, ' +
      '다른 브라우저도 데이터를 삭제하면 사라집니다. 복구 코드가 있으면 닉네임과 전적을 되찾을 수 있습니다.',
    decline: '받지 않기',
  },
  code: {
    about:
      '복구 코드가 있으면 다른 기기에서도, 이 브라우저의 데이터를 지운 뒤에도 같은 닉네임을 쓸 수 있습니다. ' +
      '새로 만들면 이전 코드는 쓸 수 없습니다.',
    make: '코드 만들기',
    keep: '다시 볼 수 없으니 적어 두세요. 코드를 아는 사람은 누구나 내 닉네임을 쓸 수 있습니다.',
    copy: '코드 복사',
  },
  recover: {
    about: '닉네임을 쓰던 기기에서 ‘관리’, ‘복구 코드’를 차례로 누르면 코드를 만들 수 있습니다.',
    action: '로그인',
    wrong: '코드가 맞지 않거나, 새 코드로 바뀌었습니다.',
    done: (name) => `${name} 님으로 로그인했습니다.`,
  },
  erase: {
    about: (name) =>
      `모든 기기에서 ‘${name}’의 순위와 레이팅이 사라지고, 누구나 이 이름을 쓸 수 있게 됩니다. ` +
      '지난 대국은 익명으로 남습니다. 되돌릴 수 없습니다.',
    confirm: '확인을 위해 닉네임을 입력하세요',
    action: '영구 삭제',
    mismatch: '닉네임이 일치하지 않습니다.',
    unfinished: '두던 대국을 먼저 끝내거나 취소해 주세요.',
  },

  signedOut: {
    title: '로그아웃되었습니다',
    reasons: {
      deleted: (name) => `‘${name}’ 닉네임이 삭제되었습니다. 지난 대국은 익명으로 남습니다.`,
      banned: (name) => `운영자가 ‘${name}’ 닉네임의 이용을 정지했습니다.`,
      reset: (name) => `운영자가 ‘${name}’의 로그인 정보를 초기화했습니다. 운영자에게 새 복구 코드를 받으세요.`,
      revoked: (name) => `다른 기기에서 이 브라우저의 ‘${name}’ 로그인을 해제했습니다.`,
    },
    free: (name) => `‘${name}’ 닉네임이 삭제되었거나, 쓰지 않아 만료되었습니다.`,
    claimAgain: '이 이름 다시 쓰기',
    otherwise: (name) =>
      `이 브라우저에 저장된 ‘${name}’의 로그인 정보가 만료되었습니다. 복구 코드로 다시 로그인하세요.`,
    close: '확인',
  },
};
