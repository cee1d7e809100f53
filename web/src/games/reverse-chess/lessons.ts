// The positions in the guide's diagrams. Each shows the corner from a8 to e4.

export const WINS = {
  'bare-king': '8/1k6/8/3Q4/1PP5/8/8/7K b',
  checkmate: 'k3R3/pp6/8/8/8/8/8/7K b',
  'lone-island': '8/1k6/8/3p4/3P4/8/8/7K b',
} as const;

export const MUST_CAPTURE = 'k7/8/2n5/4P3/1B6/8/8/7K b';

/** Each piece stands on c6, but the pawn, which is on its first rank. */
export const MOVES = {
  k: { position: '8/8/2k5/8/8/8/7p/K7 b', piece: 'c6' },
  q: { position: '7k/8/2q5/8/8/8/P7/K7 b', piece: 'c6' },
  r: { position: '7k/8/2r5/8/8/8/P7/K7 b', piece: 'c6' },
  b: { position: '7k/8/2b5/8/8/8/P7/K7 b', piece: 'c6' },
  n: { position: '7k/8/2n5/8/8/8/P7/K7 b', piece: 'c6' },
  p: { position: '7k/2p5/8/8/8/8/P7/K7 b', piece: 'c7' },
} as const;
