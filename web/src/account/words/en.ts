// Owning a nickname, in English.

export const en = {
  playingAs: 'Playing as',
  change: 'Change',
  manage: 'Manage',
  nickname: 'Nickname',
  rule: '2 to 16 characters. No sign-up: this browser keeps the key to it.',
  use: 'Use this name',
  back: 'Back',

  titles: {
    name: 'Nickname',
    code: 'Recovery code',
    recover: 'Use a recovery code',
    other: 'Switch nickname',
    erase: 'Delete this nickname',
  },
  rename: {
    about: '2 to 16 characters. Your record, ratings and past matches take the new name.',
    action: 'Rename',
  },
  other: (name: string) => `A new name starts a new record. ${name} keeps its own: enter that name here to return.`,
  code: {
    about:
      'A recovery code signs you in on another device, or here again if this browser’s data is cleared. ' +
      'Making one cancels any that you made before.',
    make: 'Make a code',
    keep: 'Write it down: it is not shown again. Anyone who has it can play as you.',
    copy: 'Copy code',
  },
  recover: {
    about: 'On the device that has your nickname, choose Manage and then Recovery code.',
    action: 'Sign in',
    wrong: 'That code is not right, or a newer one has replaced it.',
    done: (name: string) => `You are signed in as ${name}.`,
  },
  erase: {
    about: (name: string) =>
      `${name} loses its ranks and ratings on every device, and anyone may take the name. ` +
      'Its matches stay, as an anonymous player’s. This cannot be undone.',
    confirm: 'Type the nickname to confirm',
    action: 'Delete for good',
    mismatch: 'That is not your nickname.',
    unfinished: 'Finish or cancel your matches in play first.',
  },

  signedOut: {
    title: 'Signed out',
    reasons: {
      deleted: (name: string) => `${name} has been deleted. Its matches stay, as an anonymous player’s.`,
      banned: (name: string) => `The operator has banned ${name}, which can no longer play here.`,
      reset: (name: string) => `The operator has reset the keys to ${name}. Ask them for the new recovery code.`,
    },
    otherwise: (name: string) => `This browser’s key to ${name} no longer works. A recovery code signs you in again.`,
    close: 'OK',
  },
};

export type AccountWords = typeof en;
