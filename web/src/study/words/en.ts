// The study pages in English. This object's shape is the one that every language must fill.

const moves = (count: number) => (count === 1 ? '1 move' : `${count} moves`);

export const en = {
  analyse: 'Analyse',
  undo: 'Undo',
  notKept: 'This game came from a file on another device, or is no longer kept. Open the file again.',
  actions: 'This position',
  edit: 'Edit or solve',
  start: 'The start',
  graph: 'Winning chances, move by move',
  reviewing: (percent: number) => `Reviewing… ${percent}%`,
  marks: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  leads: (side: string, points: string, chances: number) => `${side} +${points} · ${chances}%`,
  matesIn: (side: string, count: number) => `${side} mates in ${count}`,
  forcesIn: (side: string, count: number) => `${side} wins in ${count}`,
  winsIn: (side: string, count: number) => `${side} wins on points in ${count}`,
  better: (move: string, loss: number) => `Better: ${move} (winning chances −${loss}%)`,
  best: (move: string) => `The AI would play ${move} next.`,
  badMove: (number: number, why: string) => `Move ${number} cannot be played. ${why}`,
  alreadyOver: (reason: string) => `The game is already over here: ${reason.toLowerCase()}.`,

  home: {
    analysis: ['Analysis board', 'Try moves with the engine and the explorer'],
    daily: ['Puzzle of the day', 'The same one for everybody'],
    puzzles: ['Puzzles', 'Chosen for your rating'],
    library: ['Library', 'Search by player, event, date, opening or position'],
    records: 'From a file, or pasted',
    editor: ['Board editor', 'Set up a position, or have a mate problem solved'],
    own: 'Your work on this device',
    nothing: (game: string) => `${game} has no analysis, library or puzzles. Choose another game above.`,
  },

  board: {
    title: 'Analysis',
    menu: 'More',
    empty: 'Move for either side. Go back and play another move to make a variation.',
    pass: 'Pass',
    review: 'Review the main line',
    restore: 'Discard my changes',
    inPlay: 'This comes from the position of a match that you are playing, so the engine and the explorer are off.',
    notSaved: 'This browser has no room to keep your work. Save it as a file, or share it.',
  },

  engine: {
    action: 'Engine',
    lines: "The engine's best lines",
    thinking: 'Thinking…',
    depth: (depth: number) => `Depth ${depth}`,
    chancesOf: (side: string) => `${side}'s winning chances`,
  },

  explorer: {
    action: 'Explorer',
    title: 'Moves played from here',
    none: 'No game has reached this position.',
    noResults: 'No result is known',
    allGames: 'All library games with this position',
    source: 'Games from',
    sources: { all: 'Both', library: 'Library', server: 'This server' },
  },

  notes: {
    title: 'Notes',
    comment: 'Comment on this move',
    draw: 'Draw',
    howToDraw: 'Drag for an arrow, or tap for a circle. Draw it again to rub it out. The right mouse button always draws.',
    promote: 'Promote',
    remove: 'Delete',
  },

  retry: {
    action: 'Retry my mistakes',
    title: (number: number, count: number) => `Mistake ${number} of ${count}`,
    trying: (move: string) => `${move} was played here. Find a better move.`,
    judging: 'Checking your move…',
    wrong: (move: string) => `${move} is not good enough. Try another.`,
    right: 'Yes, that is better.',
    shown: 'This is what the engine would play.',
    answer: 'Answer',
    next: 'Next mistake',
    stop: 'Done',
  },

  share: {
    action: 'Share',
    study: 'Share this study',
    position: 'Share this position',
    link: 'The link',
    about: 'Anyone with the link sees the study as it is now. After more changes, share it again.',
    refusals: {
      'too-large': 'The study is too large for this server. Shorten its comments or variations.',
      'not-allowed': 'This server has no room for more shared studies. Save it as a file instead.',
    },
  },

  saved: {
    gib: 'The main line and its comments',
    pgn: 'With variations, comments and arrows',
    sgf: 'With variations and comments',
    psq: 'The main line alone',
  },

  newBoard: {
    title: 'New board',
    setupOf: (side: string) => `${side}'s set-up`,
    position: 'Or any position (FEN)',
    open: 'Open',
  },

  library: {
    title: 'Library',
    fields: { player: 'Player', event: 'Event', from: 'From', to: 'To', position: 'Position (FEN)' },
    formationOf: (side: string) => `${side}'s opening`,
    any: 'Any',
    search: 'Search',
    none: 'No game fits.',
    empty: "The library has no games of this kind yet. The server's operator can fill it from record files:",
  },

  puzzles: {
    title: 'Puzzle',
    daily: 'Puzzle of the day',
    rated: (rating: number) => `Rating ${rating}`,
    toMove: (side: string) => `${side} to move`,
    goals: { mate: 'Find the mate.', material: 'Find the move that wins material.', win: 'Find the forced win.' },
    headlines: { going: 'Good move', solved: 'Solved!', failed: 'That is not it', solution: 'The solution' },
    advice: {
      going: 'Keep going.',
      solved: '',
      failed: 'The reply on the board shows why.',
      solution: 'Step through it with the arrows.',
    },
    yourRating: 'Your puzzle rating',
    firstAttempt: 'Only your first attempt counted:',
    again: 'Try again',
    solution: 'Solution',
    skip: 'Skip',
    next: 'Next puzzle',
    allTried: 'You have tried every puzzle of this kind.',
    theme: 'Next theme',
    anyTheme: 'Any',
    difficulty: 'Next difficulty',
    difficulties: { easiest: 'Much easier', easier: 'Easier', normal: 'My rating', harder: 'Harder' },
    themes: {
      'mate-in-1': 'Mate in 1',
      'mate-in-2': 'Mate in 2',
      'mate-in-3': 'Mate in 3',
      'long-mate': 'Long mate',
      'hanging-piece': 'Hanging piece',
      fork: 'Fork',
      sacrifice: 'Sacrifice',
      combination: 'Combination',
      'win-in-2': 'Win in 2',
      'four-three': 'Four-three',
      vcf: 'Fours in a row (VCF)',
      vct: 'Threats in a row (VCT)',
    },
  },

  editor: {
    title: 'Board editor',
    board: 'The whole board',
    usual: 'Usual start',
    clear: 'Clear',
    toMove: 'Side to move',
    notation: 'Position (FEN)',
    takenBy: (rules: string) => `The rule set “${rules}” takes it.`,
    useRules: 'Use it',
  },

  playOn: {
    action: 'Play on',
    title: 'Play on against the AI',
    instead: (move: string) => `It starts before ${move}, so that you can try a better move.`,
    about: (side: string) => `${side} moves first. The result does not count for the ranking.`,
  },

  solver: {
    title: 'Mate solver',
    action: 'Find a mate',
    moves: 'Moves that a mate may use',
    allowed: { checks: 'Checks only', any: 'Any move' },
    working: 'Looking for a mate…',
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
