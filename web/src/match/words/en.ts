// Offers, greetings and the rematch between two people, in English.

export const en = {
  takeback: 'Takeback',
  draw: 'Draw',
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Withdraw',
  offers: {
    takeback: {
      mine: 'You asked for a takeback.',
      theirs: 'Your opponent asks for a takeback.',
      seen: (side: string) => `${side} asks for a takeback.`,
      declined: 'Your opponent declined the takeback.',
    },
    draw: {
      mine: 'You offered a draw.',
      theirs: 'Your opponent offers a draw.',
      seen: (side: string) => `${side} offers a draw.`,
      declined: 'Your opponent declined the draw.',
    },
  },
  oncePerTurn: 'You can ask only once a turn, and not while another offer stands.',

  away: 'Offline',
  left: 'Your opponent has left.',
  canEndIn: (wait: string) => `You can end the match in ${wait}.`,
  goneLong: 'Your opponent has left the match.',
  claim: 'Claim the win',
  abort: 'Cancel the match',
  isBack: 'Your opponent is back, or has not been gone long enough.',

  premove: {
    cancel: 'Cancel premove',
    dropped: 'Your premove was not played: it is not legal now, or needs a second look.',
  },

  running: {
    label: 'Your match in play',
    theirTurn: 'Opponent’s move',
    others: (matches: number) => `+${matches} more`,
  },

  rematch: {
    action: 'Rematch',
    mine: 'You offered a rematch.',
    theirs: 'Your opponent offers a rematch.',
    from: (name: string) => `${name} offers a rematch.`,
    declined: 'Your opponent declined the rematch.',
    impossible: 'Your opponent has left, or the rematch has already begun.',
  },

  greet: 'Send a greeting',
  muteGreetings: 'Mute greetings from others',
  greetings: {
    hello: 'Hello!',
    'good-luck': 'Good luck!',
    'nice-move': 'Nice move!',
    oops: 'Oops!',
    thanks: 'Thank you!',
    'good-game': 'Good game!',
  },
  tooOften: 'That was a lot at once. Wait a few seconds.',
};

export type MatchWords = typeof en;
