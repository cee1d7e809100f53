// The study pages in English. This object's shape is the one that every language must fill.

const moves = (count: number) => (count === 1 ? '1 move' : `${count} moves`);

export const en = {
  study: 'Study',
  actions: 'This position',
  edit: 'Edit or solve',
  start: 'The start',
  graph: 'Winning chances, move by move',
  reviewing: (percent: number) => `Reviewing… ${percent}%`,
  marks: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  leads: (side: string, points: string, chances: number) => `${side} +${points} · ${chances}%`,
  matesIn: (side: string, count: number) => `${side} mates in ${count}`,
  winsIn: (side: string, count: number) => `${side} wins on points in ${count}`,
  better: (move: string, loss: number) => `Better: ${move} (winning chances −${loss}%)`,
  best: (move: string) => `The AI would play ${move} next.`,
  badMove: (number: number, why: string) => `Move ${number} cannot be played. ${why}`,
  alreadyOver: (reason: string) => `The game is already over here: ${reason.toLowerCase()}.`,
  noReview: (game: string) => `The AI does not review ${game}.`,
  noEditor: (game: string) => `${game} has no board editor.`,

  editor: {
    title: 'Board editor',
    board: 'The whole board',
    usual: 'Usual start',
    clear: 'Clear',
    toMove: 'Side to move',
    notation: 'Position (FEN)',
  },

  playOn: {
    action: 'Play on',
    title: 'Play on against the AI',
    about: (side: string) => `${side} moves first. The result does not count for the ranking.`,
  },

  solver: {
    title: 'Mate solver',
    action: 'Find a mate',
    moves: 'Moves that a mate may use',
    allowed: { checks: 'Checks only', any: 'Any move' },
    working: 'Looking for a mate…',
    failed: 'No answer',
    none: { checks: 'No mate by checks alone', any: 'No mate' },
    unknown: 'No mate found',
    noneWithin: (count: number) => `There is none within ${moves(count)}. The search went no further.`,
    shortest: {
      checks: 'No run of checks mates sooner. The line shows the longest defence.',
      any: 'Nothing mates sooner. The line shows the longest defence.',
    },
    maybeShorter: (count: number) => `A shorter mate may exist, but none within ${moves(count)}.`,
    concedes: (reason: string) => `It ends as the defence avoids mate by another loss: ${reason.toLowerCase()}.`,
    tryAny: 'Try with any move',
  },
};

export type StudyWords = typeof en;
