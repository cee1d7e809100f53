// One go at a puzzle. The server judges each move and plays the defence; the page only knows what is legal.
import { useState } from 'preact/hooks';

import { isRefusal, type Puzzle, type PuzzleAttempt, type PuzzleJudgement } from '../../client';
import { api, currentIdentity, signIn } from '../../state/session';
import { retryWhileBusy } from '../retry-while-busy';

/** So that the player sees their own move before the reply. */
const REPLY_AFTER_MS = 450;

/** A player whose token has ended can still solve puzzles, unrated. */
export async function asSolver<T>(ask: (token?: string) => Promise<T>): Promise<T> {
  try {
    return await ask(currentIdentity()?.token);
  } catch (error) {
    if (!isRefusal(error, 'bad-token') && !isRefusal(error, 'banned')) throw error;
    return ask();
  }
}

async function judged(puzzle: Puzzle, attempt: PuzzleAttempt): Promise<PuzzleJudgement> {
  const seen = new Promise((resolve) => setTimeout(resolve, REPLY_AFTER_MS));
  if (!currentIdentity()) await signIn().catch(() => undefined);
  const judgement = await retryWhileBusy(() => asSolver((token) => api.attemptPuzzle(puzzle.id, attempt, token)));
  await seen;
  return judgement;
}

const UNTRIED: PuzzleJudgement = { status: 'playing', line: [] };

export function useAttempt(puzzle: Puzzle) {
  const [judgement, setJudgement] = useState(UNTRIED);
  /** It stays after a failure to send it, so that it can be sent again. */
  const [sent, setSent] = useState<{ attempt: PuzzleAttempt; move?: string } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const own = judgement.line.filter((_, ply) => ply % 2 === 0);

  function send(next: NonNullable<typeof sent>) {
    setSent(next);
    setError(null);
    judged(puzzle, next.attempt).then((answer) => {
      setJudgement(answer);
      setSent(null);
    }, setError);
  }

  return {
    judgement,
    moves: sent?.move === undefined ? judgement.line : [...judgement.line, sent.move],
    waiting: sent !== null,
    error,
    play: (move: string) => send({ attempt: { moves: [...own, move] }, move }),
    giveUp: () => send({ attempt: { moves: own, give_up: true } }),
    resend: () => sent && send(sent),
    restart: () => setJudgement(UNTRIED),
  };
}
