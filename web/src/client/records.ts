// Record files: the games that the server finds in one. protocol/records.yaml is the reference.

export interface RecordFault {
  code: string;
  message: string;
  /** What the file has there. */
  text: string;
  line: number;
  /** Null if a header is at fault. */
  ply: number | null;
}

export interface RecordedGame {
  game: string | null;
  rules: string | null;
  position: string | null;
  /** Up to the fault, if there is one. */
  moves: readonly string[];
  players?: Readonly<Partial<Record<string, string | null>>>;
  /** Null in a draw, and absent if the record does not say. */
  winner?: string | null;
  reason?: string;
  event?: string;
  round?: string;
  date?: string;
  warnings?: readonly { code: string; message: string; text: string; line: number }[];
  error?: RecordFault;
}

export interface RecordFile {
  total: number;
  games: readonly RecordedGame[];
}
