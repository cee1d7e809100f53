// The client's names for reviews, mate problems and puzzles, with the schemas' either-or rules spelt as unions.
import type * as wire from './wire';

export type {
  Evaluation,
  Explanation,
  Problem,
  Puzzle,
  PuzzleAttempt,
  PuzzleJudgement,
  PuzzleList,
  ReviewPart,
  Verdict,
} from './wire';

type Given<T, Keys extends keyof T> = Required<Pick<T, Keys>>;

export type GivenLine = Given<wire.ReviewRequest, 'game' | 'rules' | 'position' | 'moves'>;
export type ReviewRequest = (Given<wire.ReviewRequest, 'match'> | GivenLine) & Pick<wire.ReviewRequest, 'from'>;

export type Mark = NonNullable<wire.Verdict['mark']>;
export const MARKS = ['inaccuracy', 'mistake', 'blunder'] as const satisfies readonly Mark[];

export type Solution =
  | (Required<wire.Solution> & { result: 'mate' })
  | (Pick<wire.Solution, 'none_within' | 'nodes'> & { result: Exclude<wire.Solution['result'], 'mate'> });
