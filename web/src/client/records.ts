// The client's names for game records: those in a file, in the library, and shared as studies.
import type * as wire from './wire';

export type {
  Comment as RecordComment,
  Exploration,
  ExplorerMove,
  Fault as RecordFault,
  File as RecordFile,
  LibraryPage,
  ListedGame,
  RecordedGame,
  Variation,
} from './wire';

/** A game whose start is known. */
export type GameRecord = wire.GivenGame & Required<Pick<wire.GivenGame, 'rules' | 'position' | 'moves'>>;
