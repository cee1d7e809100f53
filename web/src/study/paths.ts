// What is being studied is all in the address, so it survives a reload and can be shared.
import type { Start } from '../rules/rules';

export type StartPosition = Required<Pick<Start, 'game' | 'rules' | 'position'>>;
export type SolverMode = 'checks' | 'any';

const studyPath = (query: Record<string, string>) => `/study?${new URLSearchParams(query).toString()}`;

export const editorPath = (startPosition: StartPosition) => studyPath({ ...startPosition });
export const solverPath = (startPosition: StartPosition, solve: SolverMode) => studyPath({ ...startPosition, solve });
