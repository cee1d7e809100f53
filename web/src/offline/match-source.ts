// Where a match is played: on the server, or on this device. The match screen is the same for both.
import type { Explanation, MatchFeed } from '../client';

export type Ending = 'abort' | 'resign';

export interface Hint {
  move: string;
  explanation?: Explanation | null;
}

export interface MatchSource extends Pick<MatchFeed, 'match' | 'failure' | 'greeting' | 'refresh'> {
  /** Keeps it current, until the function that it returns is called. */
  hold(): () => void;
  chooseSetup(setup: string): Promise<unknown>;
  move(move: string): void;
  takeBack(turn: number): Promise<unknown>;
  /** Null if the player has moved on without waiting for it. */
  hint(): Promise<Hint | null>;
  end(how: Ending): Promise<unknown>;
}
