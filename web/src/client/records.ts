// The client's names for the games that the server finds in a record file.
export type { Fault as RecordFault, File as RecordFile, RecordedGame } from './wire';
