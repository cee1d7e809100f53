// Janggi positions and names that several tests use.

export const START = 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1';

// Cho mates with b1b10, while the other chariot holds the ninth rank.
export const MATE_IN_ONE = '4k4/R8/9/8p/9/9/9/9/9/1R1K5 w - - 0 1';
export const MATED = '1R2k4/R8/9/8p/9/9/9/9/9/3K5 b - - 1 1';

// Cho's e4d4 leaves the kings facing. Cho is ahead on points, 15 to 3.5.
export const KINGS_ALMOST_FACING = '9/4k4/9/p8/9/9/4P4/9/4K4/8R w - - 0 1';

export const LEVELS = ['beginner', 'novice', 'intermediate', 'advanced', 'master', 'easy', 'normal', 'hard'];

// Each set-up's back rank in FEN, which runs from Cho's left and so from Han's right.
export const BACK_RANKS = {
  nbbn: { cho: 'RNBA1ABNR', han: 'rnba1abnr' },
  nbnb: { cho: 'RNBA1ANBR', han: 'rbna1abnr' },
  bnbn: { cho: 'RBNA1ABNR', han: 'rnba1anbr' },
  bnnb: { cho: 'RBNA1ANBR', han: 'rbna1anbr' },
};

export const startWith = ({ cho, han }) =>
  START.replace(BACK_RANKS.nbbn.han, BACK_RANKS[han].han).replace(BACK_RANKS.nbbn.cho, BACK_RANKS[cho].cho);
