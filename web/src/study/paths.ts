// What is being studied is all in the address, so it survives a reload.
import type { Start } from '../rules/rules';
import { pathWith } from '../state/router';

export type StartPosition = Required<Pick<Start, 'game' | 'rules' | 'position'>>;
export type SolverMode = 'checks' | 'any';

export const editorPath = (startPosition: StartPosition) => pathWith('/study', startPosition);
export const solverPath = (startPosition: StartPosition, solve: SolverMode) => pathWith('/study', { ...startPosition, solve });

export const analysisPath = (startPosition: StartPosition, moves: readonly string[] = []) =>
  pathWith('/analysis', { ...startPosition, moves: moves.join(' ') || undefined });

/** Each has a draft of its own, so that it takes the place of no earlier work. */
export const newBoardPath = (start: Partial<StartPosition>) =>
  pathWith('/analysis', { ...start, new: Date.now().toString(36) });
