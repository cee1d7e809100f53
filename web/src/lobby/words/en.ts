// The lobby in English.

export const en = {
  title: 'Lobby',
  quick: 'Quick pairing',
  quickAbout: 'Pick a clock to meet a player of your level.',
  waiting: (players: number) => `${players} waiting`,
  searching: 'Looking for an opponent…',
  reconnecting: 'The search goes on once the connection is back.',
  cancel: 'Cancel',

  challenges: 'Open challenges',
  post: 'Post a challenge',
  postAbout: 'It is listed while you are on this site, and you are taken to the board when somebody accepts.',
  postIt: 'Post',
  noChallenges: 'No challenges right now. Post one, and be the first.',
  youPlay: (side: string) => `You play ${side}`,
  accept: 'Accept',
  withdraw: 'Withdraw',
  gone: 'That challenge is no longer open.',
  taken: 'Too late to withdraw: the challenge was accepted, and the match is under way.',

  challenge: 'Challenge',
  challengeWho: (name: string) => `Challenge ${name}`,
  challengeAbout: 'They are told on any page, and may decline.',
  otherGame: 'That bot plays another game.',
  bots: 'Bots online',
  botAbout: 'A match with a bot is neither counted nor rated.',

  live: 'Live matches',
  noMatches: 'No public match is in play right now.',
};

export type LobbyWords = typeof en;
