// What is being studied is all in the address, so it survives a reload and can be shared.
import type { Start } from '../rules/rules';

export type Setting = Required<Omit<Start, 'setups'>>;
export type Moves = 'checks' | 'any';

const studyPath = (query: Record<string, string>) => `/study?${new URLSearchParams(query).toString()}`;

export const reviewPath = (match: string) => studyPath({ match });
export const editorPath = (setting: Setting) => studyPath({ ...setting });
export const solverPath = (setting: Setting, solve: Moves) => studyPath({ ...setting, solve });
