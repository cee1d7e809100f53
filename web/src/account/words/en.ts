// Owning a nickname, in English.

export const en = {
  staleHostLink: 'This sign-in link is no longer good. Please open it from the site again.',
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
    signOut: 'Sign out',
    signOutOthers: 'Sign out everywhere else',
    erase: 'Delete this nickname',
  },
  rename: {
    about: '2 to 16 characters. Your record, ratings and past matches take the new name.',
    action: 'Rename',
  },
  other: (name: string) => `A new name starts a new record. This browser holds ${name} until you sign out of it.`,
  held: {
    title: 'Also in this browser',
    switchTo: (name: string) => `Switch to ${name}`,
    signOutOf: (name: string) => `Sign out of ${name}`,
  },
  signOut: {
    about: (name: string) => `To play as ${name} here again, you will need its recovery code.`,
    noCode: (name: string) => `${name} has no recovery code. Sign out without one, and you cannot get back in.`,
    inPlay: 'You have a match in play. It goes on without you, and you may lose it.',
    action: 'Sign out',
    anyway: 'Sign out without a code',
    onlyHere: (name: string) => `You can still remove ${name} from this browser. Only a recovery code brings it back.`,
    forget: 'Remove it',
    done: (name: string) => `You have signed out of ${name}.`,
  },
  signOutOthers: {
    about: 'Every other device and browser is signed out of this nickname. This one stays signed in.',
    action: 'Sign them out',
    done: 'Your other devices are signed out.',
    replaceCode: 'Anyone who used them may have made a recovery code. Making a new one cancels it.',
  },
  offer: {
    why: 'Safari forgets your nickname after seven days away.',
    action: 'Get a recovery code',
    about:
      'Only this browser has the key to your nickname and its record. Safari erases it after seven days without a ' +
      'visit, and so does clearing any browser’s data. A recovery code gets you back in.',
    decline: 'No, thanks',
  },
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
      revoked: (name: string) => `Another device has signed this browser out of ${name}.`,
    },
    free: (name: string) => `${name} no longer exists: it was deleted, or it expired unused.`,
    claimAgain: 'Take the name again',
    otherwise: (name: string) => `This browser’s key to ${name} no longer works. A recovery code signs you in again.`,
    close: 'OK',
  },
};

export type AccountWords = typeof en;
