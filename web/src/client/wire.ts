// Generated from protocol/*.yaml by `node web/tools/wire-types.mjs`. Do not edit.

export type Hello = Request & {
  type?: 'hello';
  protocol: 1;
  nickname?: Nickname;
  /**
   * From an earlier `hello`. It wins over `nickname`.
   */
  token?: string;
  /**
   * Signs in with a new token. Case and dashes do not matter.
   */
  recovery_code?: string;
  /**
   * From a host site: HS256, with `sub`, `name` and `exp`. It wins over the rest.
   */
  jwt?: string;
  /**
   * Adds `legal` to every `state`.
   */
  thin?: boolean;
};
/**
 * Of the client's choosing. A string may have up to 256 bytes.
 */
export type Id = number | string;
/**
 * 2 to 16 characters after trimming and NFC, and unique after NFKC and case folding. A host site's users may have shorter and longer ones.
 */
export type Nickname = string;
export type HelloOk = Ok & Account;
export type MatchId = string;
/**
 * It stays with a player through renames, and is never used again.
 */
export type PlayerId = number;
export type Create = Request & {
  type?: 'create';
  game: Game;
  opponent: Opponent;
  /**
   * Only against the AI. Left out, it is the game's `default_level`.
   */
  level?: Level;
  side?: Side | 'random';
  rules?: Rules;
  setup?: SetupOrChoose;
  /**
   * Null for none. Left out, a match with a friend has the server's default and others have none.
   */
  clock?: ClockOrNull;
  /**
   * Where to start, with no `setup` or `handicap`. The ranking does not count such a match.
   */
  position?: Position;
  /**
   * The match is neither counted nor rated.
   */
  casual?: boolean;
  handicap?: Handicap;
  /**
   * Shows it in the lobby.
   */
  public?: boolean;
  /**
   * With a `friend`, withdraws it if its host starts another match against a person while it waits.
   */
  exclusive?: boolean;
  /**
   * With a `friend`, the nickname of the only player who may join. They are told.
   */
  to?: string;
};
/**
 * A game's name. `GET /api/games` lists them, with each one's sides, rule sets, set-ups and levels.
 */
export type Game = string;
/**
 * A `friend` joins by the match id. With `self`, one player moves both sides.
 */
export type Opponent = 'friend' | 'ai' | 'self';
/**
 * One of the game's AI levels.
 */
export type Level = string;
export type Side = string;
/**
 * One of the game's rule sets.
 */
export type Rules = string;
/**
 * A set-up, or `choose` to pick one once both seats are taken. Left out, it is the game's default.
 */
export type SetupOrChoose = Setup | 'choose';
/**
 * A set-up's code. In janggi, the horses (n) and elephants (b) from the player's left to right.
 */
export type Setup = string;
export type ClockOrNull = Clock | null;
/**
 * A board in the game's notation. Janggi's is FEN, with Cho in upper case and `w` for Cho to move.
 */
export type Position = string;
/**
 * One of the game's handicaps. In janggi, what Han leaves off the board.
 */
export type Handicap = string;
export type SeatOk = Ok & {
  match: MatchId;
  side: Side;
};
export type Join = MatchRequest & {
  type?: 'join';
  setup?: SetupOrChoose;
};
export type MatchRequest = Request & {
  match: MatchId;
};
export type SetupRequest = MatchRequest & {
  type?: 'setup';
  setup: Setup;
};
export type MoveRequest = MatchRequest & {
  type?: 'move';
  turn: Turn;
  move: Move;
};
/**
 * Starts at 0, and rises by one with each move and each takeback.
 */
export type Turn = number;
/**
 * A move in the game's notation. In janggi a pass is the king's point twice. On input, `pass` is accepted too, and so is a record's spelling, such as `79졸78`.
 */
export type Move = string;
export type Takeback = MatchRequest & {
  type?: 'takeback';
  turn: Turn;
};
export type Resign = MatchRequest & {
  type?: 'resign';
};
export type Abort = MatchRequest & {
  type?: 'abort';
};
export type Hint = MatchRequest & {
  type?: 'hint';
};
export type HintOk = Ok & {
  move: Move;
  /**
   * Why the move is good. Null if the search is unsure, and in a game that explains no move.
   */
  explanation?: Explanation | null;
};
export type Watch = MatchRequest & {
  type?: 'watch';
  /**
   * Every event after this `seq` follows the reply.
   */
  since?: number;
};
export type WatchOk = Ok &
  Match & {
    /**
     * The last event that this reply takes in.
     */
    seq: number;
    state: State;
    presence: Presence;
    /**
     * The caller's seat.
     */
    side: SideOrNull;
    /**
     * The rematch offer that stands, if one does. Only the two players are shown it.
     */
    rematch?: {
      side: Side;
    };
  };
export type Match = MatchSummary & {
  /**
   * Where it started.
   */
  position: Position;
  /**
   * The moves on the board, without those taken back.
   */
  moves: readonly Move[];
};
/**
 * Null before the first rated match.
 */
export type RatingOrNull = Rating | null;
export type Count = number;
export type TournamentId = string;
export type SideOrNull = Side | null;
/**
 * Janggi's 완승 or 점수승. Absent in a draw, in other games, and from results that version 0.1.0 stored.
 */
export type Victory = string;
/**
 * Omok. The stones of the winning row, or rows; empty if there is none.
 */
export type Five = readonly Move[];
export type Clocks = {
  running: SideOrNull;
  /**
   * How much longer the running clock stands still.
   */
  held_ms?: number;
} & {
  [k: string]: SideClock | undefined;
};
export type Offer = 'takeback' | 'draw';
export type Unwatch = MatchRequest & {
  type?: 'unwatch';
};
export type Ping = Request & {
  type?: 'ping';
};
export type PingOk = Ok & {
  /**
   * The connection's latest round trip. Absent until one is measured.
   */
  rtt_ms?: number;
};
export type LobbyRequest = Request & {
  type?: 'lobby';
  game: Game;
  /**
   * Asks for `lobby-changes` notices in place of `lobby` ones.
   */
  changes?: boolean;
};
export type LobbyOk = Ok & Lobby;
export type Listing = MatchSummary & {
  watchers: Count;
};
export type LeaveLobby = Request & {
  type?: 'leave-lobby';
};
export type Seek = Request & {
  type?: 'seek';
  game: Game;
  rules?: Rules;
  /**
   * Null for none. Left out, it is the server's default.
   */
  clock?: ClockOrNull;
  setup?: SetupOrChoose;
  /**
   * Meets only casual seeks, in a match that does not count.
   */
  casual?: boolean;
};
export type SeekOk = Ok & {
  rating: RatingOrNull;
};
export type Unseek = Request & {
  type?: 'unseek';
};
export type Draw = MatchRequest & {
  type?: 'draw';
  turn: Turn;
};
export type Accept = MatchRequest & {
  type?: 'accept';
  turn: Turn;
  offer: Offer;
};
export type Decline = MatchRequest & {
  type?: 'decline';
  offer: Offer | 'rematch' | 'challenge';
};
export type Rematch = MatchRequest & {
  type?: 'rematch';
  setup?: SetupOrChoose;
};
export type RematchOk = Ok & {
  match?: MatchId;
  side?: Side;
};
export type Claim = MatchRequest & {
  type?: 'claim';
};
export type Greet = MatchRequest & {
  type?: 'greet';
  greeting: KnownGreeting;
};
export type KnownGreeting = 'hello' | 'good-luck' | 'nice-move' | 'oops' | 'thanks' | 'good-game';
export type RecoveryCode = Request & {
  type?: 'recovery-code';
};
export type RecoveryCodeOk = Ok & {
  code: string;
};
export type Rename = Request & {
  type?: 'rename';
  nickname: Nickname;
};
export type RenameOk = Ok & {
  nickname: Nickname;
};
export type DeleteNickname = Request & {
  type?: 'delete-nickname';
};
export type SignOut = Request & {
  type?: 'sign-out';
  /**
   * Ends every other token of the player's instead.
   */
  others?: boolean;
};
export type BecomeBot = Request & {
  type?: 'become-bot';
  /**
   * The only game in which it may be challenged.
   */
  game?: Game;
};
export type CreateTournament = Request & {
  type?: 'create-tournament';
  /**
   * 1 to 60 characters, none of them invisible.
   */
  name: string;
  game: Game;
  format: TournamentFormat;
  /**
   * Left out, a Swiss has as many as a knockout would, and a round robin goes on until all have met.
   */
  rounds?: number;
  rules?: Rules;
  /**
   * Null for none. Left out, it is the server's default.
   */
  clock?: ClockOrNull;
  scoring?: Scoring;
  /**
   * Seconds from a round's last result to the next round. Left out, the organiser begins each.
   */
  pause?: number;
  /**
   * Seconds for a side's first set-up or move, after which it forfeits.
   */
  no_show?: number;
  /**
   * Its matches are neither counted nor rated.
   */
  casual?: boolean;
};
export type TournamentFormat = string;
/**
 * `standard` gives 1 for a win or a bye and a half for a draw. `federation` gives 7 for a complete win or a bye, 4 for a win on points and 2 for a loss on points. It needs janggi under rules without draws.
 */
export type Scoring = string;
export type CreateTournamentOk = Ok & CreatedTournament;
export type JoinTournament = TournamentRequest & {
  type?: 'join-tournament';
  setup?: SetupOrChoose;
};
export type TournamentRequest = Request & {
  tournament: TournamentId;
};
export type TournamentOk = Ok & TournamentProgress;
export type TournamentStatus = 'open' | 'playing' | 'over';
export type TournamentEnding = string;
export type LeaveTournament = TournamentRequest & {
  type?: 'leave-tournament';
};
export type NextRound = TournamentRequest & {
  type?: 'next-round';
  /**
   * The round to begin. If it has begun, nothing happens.
   */
  round?: number;
};
export type EnterResult = TournamentRequest & {
  type?: 'enter-result';
  round: number;
  board: number;
  winner?: SideOrNull;
  /**
   * With a winner, it is `complete` if left out.
   */
  kind?: ResultKind;
};
/**
 * A `forfeit` with no winner is a loss for both.
 */
export type ResultKind = string;
export type RemovePlayer = TournamentRequest & {
  type?: 'remove-player';
  nickname: Nickname;
  /**
   * If given, it says who is meant, whatever they are called by now.
   */
  player_id?: PlayerId;
};
export type EndTournament = TournamentRequest & {
  type?: 'end-tournament';
};
export type ErrorReply = Error & {
  type: 'error';
  /**
   * Null if the request's could not be read.
   */
  id: Id | null;
};
export type SetupEvent = Event & {
  type?: 'setup';
  players: Players;
  ratings: Ratings;
  bots?: Bots;
};
export type StartedEvent = Event & {
  type?: 'started';
  players: Players;
  ratings: Ratings;
  bots?: Bots;
};
export type MovedEvent = Event & {
  type?: 'moved';
  side: Side;
  move: Move;
  /**
   * Present if the move takes time to play out.
   */
  settles_ms?: number;
};
export type RewoundEvent = Event & {
  type?: 'rewound';
  plies: number;
};
export type OfferedEvent = Event &
  OfferBySide & {
    type?: 'offered';
  };
export type DeclinedEvent = Event &
  OfferBySide & {
    type?: 'declined';
  };
export type EndedEvent = Event &
  Result & {
    type?: 'ended';
  };
export type PresenceNotice = Presence & {
  type: 'presence';
  match: MatchId;
};
export type Greeting = string;
export type LobbyNotice = Lobby & {
  type: 'lobby';
};
export type UnpairedNotice = Error & {
  type: 'unpaired';
};
export type Entry = Record & {
  /**
   * Equal wins share a rank.
   */
  rank: number | null;
  nickname: Nickname;
};
export type Standing = Record & {
  /**
   * Null before the first counted result.
   */
  rank: number | null;
};
export type PlayedMatch = MatchSummary & {
  side: Side;
  ended_at?: Time;
  player_ids?: PlayerIds;
};
export type Time = string;
/**
 * For a match with a friend.
 */
export type ClockOrNull1 = Clock | null;
/**
 * In the order of their moves, and at most one for each.
 */
export type Comments = readonly Comment[];
export type Tournament = TournamentHeading & {
  /**
   * Rises with each change but a new nickname.
   */
  version: number;
  organiser: string;
  scoring: Scoring;
  casual: boolean;
  pause: number | null;
  no_show: number;
  /**
   * Null for a round robin that goes on until all have met.
   */
  planned_rounds: number | null;
  /**
   * When a round will begin by itself.
   */
  next_round_at: Time | null;
  ended: TournamentEnding | null;
  rounds: readonly TournamentRound[];
  /**
   * The best first.
   */
  standings: readonly TournamentStanding[];
  /**
   * What the organiser did to results and players, oldest first.
   */
  acts: readonly OrganiserAct[];
};
export type BoardOrBye = TournamentBoard | Bye;
/**
 * Its boards in order, and then its byes.
 */
export type TournamentRound = readonly BoardOrBye[];
export type TournamentSummary = TournamentHeading & {
  players: Count;
};

export interface Protocol {
  requests: {
    hello: {
      request: Hello;
      ok: HelloOk;
    };
    create: {
      request: Create;
      ok: SeatOk;
    };
    join: {
      request: Join;
      ok: SeatOk;
    };
    setup: {
      request: SetupRequest;
      ok: Ok;
    };
    move: {
      request: MoveRequest;
      ok: Ok;
    };
    takeback: {
      request: Takeback;
      ok: Ok;
    };
    resign: {
      request: Resign;
      ok: Ok;
    };
    abort: {
      request: Abort;
      ok: Ok;
    };
    hint: {
      request: Hint;
      ok: HintOk;
    };
    watch: {
      request: Watch;
      ok: WatchOk;
    };
    unwatch: {
      request: Unwatch;
      ok: Ok;
    };
    ping: {
      request: Ping;
      ok: PingOk;
    };
    lobby: {
      request: LobbyRequest;
      ok: LobbyOk;
    };
    'leave-lobby': {
      request: LeaveLobby;
      ok: Ok;
    };
    seek: {
      request: Seek;
      ok: SeekOk;
    };
    unseek: {
      request: Unseek;
      ok: Ok;
    };
    draw: {
      request: Draw;
      ok: Ok;
    };
    accept: {
      request: Accept;
      ok: Ok;
    };
    decline: {
      request: Decline;
      ok: Ok;
    };
    rematch: {
      request: Rematch;
      ok: RematchOk;
    };
    claim: {
      request: Claim;
      ok: Ok;
    };
    greet: {
      request: Greet;
      ok: Ok;
    };
    'recovery-code': {
      request: RecoveryCode;
      ok: RecoveryCodeOk;
    };
    rename: {
      request: Rename;
      ok: RenameOk;
    };
    'delete-nickname': {
      request: DeleteNickname;
      ok: Ok;
    };
    'sign-out': {
      request: SignOut;
      ok: Ok;
    };
    'become-bot': {
      request: BecomeBot;
      ok: Ok;
    };
    'create-tournament': {
      request: CreateTournament;
      ok: CreateTournamentOk;
    };
    'join-tournament': {
      request: JoinTournament;
      ok: TournamentOk;
    };
    'leave-tournament': {
      request: LeaveTournament;
      ok: TournamentOk;
    };
    'next-round': {
      request: NextRound;
      ok: TournamentOk;
    };
    'enter-result': {
      request: EnterResult;
      ok: TournamentOk;
    };
    'remove-player': {
      request: RemovePlayer;
      ok: TournamentOk;
    };
    'end-tournament': {
      request: EndTournament;
      ok: TournamentOk;
    };
  };
  error: ErrorReply;
  event: SetupEvent | StartedEvent | MovedEvent | RewoundEvent | OfferedEvent | DeclinedEvent | EndedEvent;
  notice:
    | ClockNotice
    | PresenceNotice
    | GreetingNotice
    | RematchNotice
    | LobbyNotice
    | LobbyChangesNotice
    | PairedNotice
    | UnpairedNotice
    | MatchStartedNotice
    | InvitedNotice
    | InvitationEndedNotice
    | RenamedNotice
    | SignedOutNotice
    | StoppingNotice;
  body:
    | Record
    | Entry
    | Leaderboard
    | Player
    | Search
    | Games
    | ReviewRequest
    | ReviewPart
    | Problem
    | Solution
    | File
    | GivenGame
    | LibraryPage
    | Exploration
    | PuzzleList
    | PuzzleAttempt
    | PuzzleJudgement
    | Tournament
    | TournamentList
    | History
    | RatingHistory
    | HeadToHead
    | OnlineBots;
}
export interface Request {
  id: Id;
}
export interface Ok {
  type: 'ok';
  id: Id;
}
export interface Account {
  /**
   * Null for one who only watches.
   */
  nickname: string | null;
  /**
   * The nickname's secret. The server keeps only its hash.
   */
  token: string | null;
  /**
   * The player's unfinished matches.
   */
  matches: readonly MatchId[];
  /**
   * Absent for one who only watches.
   */
  has_recovery_code?: boolean;
  player_id?: PlayerId;
  /**
   * Present, and true, for a bot.
   */
  bot?: boolean;
  /**
   * Present, and true, for a host site's user.
   */
  hosted?: boolean;
}
/**
 * A time control, in seconds. A field left out is 0. It needs main time, a byo-yomi period or `days`.
 */
export interface Clock {
  main: number;
  /**
   * Earned by each move made in main time.
   */
  increment: number;
  /**
   * The length of a period: 86400 at most, but for `days`.
   */
  byoyomi: number;
  periods: number;
  /**
   * Correspondence: so many days a move, by the wall clock. A request's other fields are then ignored, and the server writes it as one period of that length too.
   */
  days?: number;
}
export interface Explanation {
  kind:
    | 'mates'
    | 'forks'
    | 'wins'
    | 'recaptures'
    | 'stops-mate'
    | 'saves'
    | 'allows-mate'
    | 'allows-fork'
    | 'loses'
    | 'misses-mate'
    | 'misses-win';
  /**
   * From the position before the move. It begins with that move, the better one, or a pass.
   *
   * @minItems 1
   */
  line: readonly Move[];
  /**
   * The moves of the mating side.
   */
  mate_in?: number;
  /**
   * The letters of the pieces that the gaining side takes.
   */
  taken: readonly string[];
  /**
   * Those that it gives for them.
   */
  given: readonly string[];
  /**
   * Those that a fork attacks.
   */
  targets: readonly string[];
}
export interface MatchSummary {
  match: MatchId;
  game: Game;
  rules: Rules;
  opponent: Opponent;
  clock: ClockOrNull;
  handicap: Handicap | null;
  /**
   * Whether the lobby shows it.
   */
  public: boolean;
  /**
   * Present, and true, if the match is neither counted nor rated.
   */
  casual?: boolean;
  created_at: string;
  players: Players;
  ratings: Ratings;
  bots?: Bots;
  /**
   * While a challenge by name waits, whom it is for.
   */
  to?: string;
  tournament?: TournamentPlace;
  ai: {
    side: Side;
    level: Level;
  } | null;
  /**
   * Null until the match is over.
   */
  result: Result | null;
}
/**
 * Each side's nickname, `AI (level)` for the AI, `?` for a deleted player, or null for an empty seat.
 */
export interface Players {
  [k: string]: string | null | undefined;
}
/**
 * Each side's rating as it stands now.
 */
export interface Ratings {
  [k: string]: RatingOrNull | undefined;
}
/**
 * Glicko-2, from counted matches between two people.
 */
export interface Rating {
  value: number;
  deviation: number;
  /**
   * Whether the deviation is over 110.
   */
  provisional: boolean;
  grade: string;
  games: Count;
}
/**
 * Whether each side is a bot. Absent if neither is.
 */
export interface Bots {
  [k: string]: boolean | undefined;
}
/**
 * Present in a tournament's match. Rounds and boards count from 1.
 */
export interface TournamentPlace {
  id: TournamentId;
  round: number;
  board: number;
}
export interface Result {
  winner: SideOrNull;
  reason: string;
  victory?: Victory;
  /**
   * Whether the ranking counts it.
   */
  counted: boolean;
  /**
   * Present when `counted` is false.
   */
  why_not?: string;
  /**
   * Present if the match was rated.
   */
  rating_changes?: {
    [k: string]: RatingChange | undefined;
  };
  score?: Score;
  five?: Five;
}
export interface RatingChange {
  before: number;
  after: number;
}
/**
 * In janggi each side's points, with Han's deom; in alkkagi its stones on the board.
 */
export interface Score {
  [k: string]: number | undefined;
}
export interface State {
  phase: 'waiting' | 'setup' | 'playing' | 'over';
  position: Position;
  turn: Turn;
  /**
   * The side due to move, or to choose its set-up. Null when the match is over.
   */
  to_move: SideOrNull;
  check: boolean;
  clocks: Clocks | null;
  /**
   * Each side's set-up. Null while hidden or unchosen, and from a given position. Absent if the game has none.
   */
  setups?: {
    [k: string]: Setup | null | undefined;
  };
  /**
   * The offer that stands.
   */
  offer: OfferBySide | null;
  /**
   * In the `setup` phase. The time left to choose.
   */
  setup_ms?: number;
  /**
   * In a tournament, while `to_move` has neither chosen a set-up nor moved. The time until it forfeits.
   */
  no_show_ms?: number;
  /**
   * For thin clients. The moves of `to_move`; empty unless the phase is `playing`.
   */
  legal?: readonly Move[];
  five?: Five;
  /**
   * Omok. The empty points that the side to move may not play, each with the shape that it would make.
   */
  forbidden?: {
    [k: string]: 'double-three' | 'double-four' | 'overline' | undefined;
  };
  score?: Score;
  /**
   * Janggi and reverse chess. The FEN letters of the pieces that each side has taken, in order.
   */
  captured?: {
    [k: string]: readonly string[] | undefined;
  };
  /**
   * Janggi. Whether the side to move must part the facing kings or pass.
   */
  bikjang?: boolean;
  /**
   * The moves until the move limit in a game that has one.
   */
  moves_left?: number;
  /**
   * Reverse chess. Whether every legal move is a capture.
   */
  must_capture?: boolean;
  /**
   * Alkkagi. The stones on the board, exactly as they rest. The origin is the bottom left corner.
   */
  stones?: readonly Stone[];
  /**
   * Alkkagi. The radius of every stone.
   */
  radius?: number;
}
export interface SideClock {
  main_ms: Count;
  /**
   * What is left of the current period.
   */
  period_ms: number;
  /**
   * With the current one.
   */
  periods: number;
  /**
   * Of the running clock, if its player lags. What their move will not be charged, and the flag waits for.
   */
  lag_allowance_ms?: number;
}
export interface OfferBySide {
  side: Side;
  offer: Offer;
}
export interface Stone {
  side: Side;
  number: number;
  x: number;
  y: number;
}
export interface Presence {
  /**
   * Whether each side's player has any connection. True for the AI and for an empty seat.
   */
  connected: {
    [k: string]: boolean | undefined;
  };
  /**
   * Connections that watch and have no seat.
   */
  watchers: number;
  /**
   * Between two people. For a side that is gone and on move, how long until the other may claim the win. Empty where the clock gives an hour or more a move.
   */
  claim_in_ms?: {
    [k: string]: Count | undefined;
  };
}
export interface Lobby {
  game: Game;
  /**
   * Public matches that wait for an opponent, newest first.
   *
   * @maxItems 50
   */
  challenges: readonly Listing[];
  /**
   * Public matches in play, the most watched first.
   *
   * @maxItems 30
   */
  matches: readonly Listing[];
  /**
   * @maxItems 20
   */
  seeks: readonly SeekCount[];
}
export interface SeekCount {
  rules: Rules;
  clock: ClockOrNull;
  /**
   * Present, and true, for casual seeks.
   */
  casual?: boolean;
  /**
   * How many are waiting for this kind of match.
   */
  players: number;
}
export interface CreatedTournament {
  tournament: TournamentId;
}
export interface TournamentProgress {
  status: TournamentStatus;
  /**
   * How many have begun.
   */
  round: number;
  ended?: TournamentEnding;
}
export interface Error {
  code: string;
  /**
   * The cause, in English.
   */
  message: string;
  /**
   * The name of the server's setting, when a limit is the cause.
   */
  limit?: string;
}
export interface Event {
  match: MatchId;
  seq: number;
  state: State;
}
export interface ClockNotice {
  type: 'clock';
  match: MatchId;
  clocks: Clocks | null;
}
export interface GreetingNotice {
  type: 'greeting';
  match: MatchId;
  side: Side;
  greeting: Greeting;
}
export interface RematchNotice {
  type: 'rematch';
  match: MatchId;
  side: Side;
  status: string;
}
export interface LobbyChangesNotice {
  type: 'lobby-changes';
  game: Game;
  /**
   * To be applied in order, each to the lobby as those before it have left it.
   */
  changes: readonly LobbyChange[];
}
export interface LobbyChange {
  section: string;
  /**
   * An index into the section's list.
   */
  at: number;
  /**
   * How many items to remove there.
   */
  remove: number;
  /**
   * The items to put in their place.
   */
  insert: (Listing | SeekCount)[];
}
export interface PairedNotice {
  type: 'paired';
  match: MatchId;
  side: Side;
}
/**
 * Both seats are taken in one of the player's matches against a person, which this connection is not subscribed to.
 */
export interface MatchStartedNotice {
  type: 'match-started';
  match: MatchId;
  game: Game;
  side: Side;
  /**
   * Present, and true, if a host site or a tournament made the match.
   */
  hosted?: boolean;
  tournament?: TournamentId;
}
export interface InvitedNotice {
  type: 'invited';
  match: MatchId;
  game: Game;
  from: Nickname;
}
export interface InvitationEndedNotice {
  type: 'invitation-ended';
  match: MatchId;
}
export interface RenamedNotice {
  type: 'renamed';
  nickname: Nickname;
}
export interface SignedOutNotice {
  type: 'signed-out';
  reason: string;
}
/**
 * The server is stopping, or has lost its cluster, and a close frame with code 1001 follows. Matches go on when it is back, or on another server.
 */
export interface StoppingNotice {
  type: 'stopping';
}
export interface Record {
  wins: Count;
  losses: Count;
  draws: Count;
  rating: RatingOrNull;
}
export interface Leaderboard {
  entries: readonly Entry[];
  /**
   * The length of the whole list.
   */
  total: number;
  /**
   * Present if asked for. Null if that player is not on the list.
   */
  player?: Entry | null;
}
export interface Player {
  nickname: Nickname;
  games: {
    [k: string]: Standing | undefined;
  };
  /**
   * The most recently created finished matches that were not aborted, newest first.
   *
   * @maxItems 20
   */
  matches: readonly PlayedMatch[];
  player_id?: PlayerId;
  /**
   * Present, and true, for a bot.
   */
  bot?: boolean;
}
/**
 * Each side's. Null for the AI and for an empty seat.
 */
export interface PlayerIds {
  [k: string]: PlayerId | null | undefined;
}
export interface Search {
  game: Game;
  level: Level;
  rules?: Rules;
  position?: Position;
  /**
   * Played from `position` first, so that the search knows the history.
   */
  moves?: readonly Move[];
  /**
   * Below `master`, one release gives the same move for the same request and seed.
   */
  seed?: number;
  /**
   * Asks a grade for its `candidates`.
   */
  candidates?: boolean;
}
export interface Games {
  games: readonly GameInfo[];
  default_clock: ClockOrNull1;
}
export interface GameInfo {
  name: Game;
  /**
   * In the order of their first moves.
   */
  sides: readonly [Side, Side];
  rules: readonly Rules[];
  default_rules: Rules;
  /**
   * The first is the default.
   */
  setups: readonly Setup[];
  levels: readonly Level[];
  /**
   * The levels meant for a player's menu, weakest first.
   */
  ladder: readonly Level[];
  /**
   * Further levels, which play like people of a grade, weakest first. Most games have none.
   */
  grades?: readonly Level[];
  /**
   * In a game with grades, how often they take each of `setups`, in percent.
   */
  setup_shares?: readonly number[];
  default_level: Level;
  /**
   * Whether two people may agree to a draw under every rule set.
   */
  drawable: boolean;
  /**
   * The rule sets under which a game can be drawn.
   */
  drawable_rules?: readonly Rules[];
  /**
   * Whether a win has a `victory`.
   */
  point_wins?: boolean;
  /**
   * Lightest first.
   */
  handicaps: readonly Handicap[];
  /**
   * Whether `/api/review` takes this game.
   */
  review: boolean;
  /**
   * Whether `/api/solve` does.
   */
  solver: boolean;
  /**
   * The formats in which a match can be downloaded.
   */
  records: readonly string[];
}
/**
 * A finished match by its id, or else a game given move by move.
 */
export interface ReviewRequest {
  match?: MatchId;
  game?: Game;
  rules?: Rules;
  position?: Position;
  /**
   * Each must be legal, but they may go on past an ending.
   *
   * @maxItems 1000
   */
  moves?: readonly Move[];
  /**
   * Begin with the position after so many moves.
   */
  from?: number;
}
export interface ReviewPart {
  /**
   * @minItems 1
   */
  positions: readonly Verdict[];
  /**
   * The positions of the whole line: one more than its moves.
   */
  total: number;
  /**
   * The `from` of the next part. Null after the last.
   */
  next: number | null;
}
export interface Verdict {
  /**
   * The moves made before this position.
   */
  ply: number;
  to_move: Side;
  evaluation: Evaluation;
  /**
   * The AI's move here. Null at an ending.
   */
  best: Move | null;
  /**
   * The move played here. Null at the end of the line.
   */
  move: Move | null;
  /**
   * The points of winning chances that `move` gave away.
   */
  loss: number;
  mark: 'inaccuracy' | 'mistake' | 'blunder' | null;
  /**
   * Why a marked move is a mistake. Null for any other, and if the search is unsure.
   */
  explanation?: Explanation | null;
}
export interface Evaluation {
  /**
   * The first side's chances of winning, in percent.
   */
  chances: number;
  /**
   * The first side's lead, in the game's points.
   */
  score?: number;
  /**
   * The search sees an ending that the loser cannot avoid.
   */
  forced?: {
    winner: Side;
    /**
     * Both sides' moves until then.
     */
    plies: number;
    /**
     * False for a win on points.
     */
    mate: boolean;
  };
  /**
   * The rules end the game in this position.
   */
  ending?: {
    winner: Side | null;
    reason: string;
    score?: Score;
  };
}
export interface Problem {
  game: Game;
  rules: Rules;
  position: Position;
  /**
   * The most moves of the mating side.
   */
  within?: number;
  /**
   * Each of those moves must give check.
   */
  checks_only?: boolean;
}
export interface Solution {
  /**
   * `none` is proved, up to `within`. `unknown` means that the budget ran out.
   */
  result: 'mate' | 'none' | 'unknown';
  /**
   * The moves of the mating side.
   */
  mate_in?: number;
  /**
   * False if the budget ran out while looking for a shorter mate.
   */
  shortest?: boolean;
  /**
   * Both sides' moves, with the longest defence.
   *
   * @minItems 1
   */
  line?: readonly Move[];
  /**
   * `checkmate`, or the reason of another ending that the defence chose and lost.
   */
  ending?: string;
  /**
   * It is proved that there is no mate in so many moves.
   */
  none_within: number;
  /**
   * The moves tried.
   */
  nodes: number;
}
export interface File {
  /**
   * The games in the whole file.
   */
  total: number;
  /**
   * @maxItems 1000
   */
  games: readonly RecordedGame[];
}
export interface RecordedGame {
  /**
   * Null if the record is of a game that cannot be read.
   */
  game: Game | null;
  /**
   * A rule set under which every move is legal. Null if the headers are at fault.
   */
  rules: Rules | null;
  /**
   * Where it starts. Null if the headers are at fault.
   */
  position: Position | null;
  /**
   * The main line, up to any fault. It may go on past an ending of the rules.
   *
   * @maxItems 1000
   */
  moves: readonly Move[];
  players?: RecordedPlayers;
  /**
   * Null in a draw, and absent if the record does not say.
   */
  winner?: Side | null;
  /**
   * As in a match's result, or `points`.
   */
  reason?: string;
  event?: string;
  round?: string;
  site?: string;
  /**
   * As in 2026-03-01 if it names one day, and otherwise free text.
   */
  date?: string;
  /**
   * Free text.
   */
  clock?: string;
  comments?: Comments;
  /**
   * @maxItems 500
   */
  variations?: readonly Variation[];
  /**
   * Absent if there is none, and in a corrupt game.
   */
  warnings?: readonly Warning[];
  error?: Fault;
}
export interface RecordedPlayers {
  [k: string]: string | null | undefined;
}
export interface Comment {
  /**
   * How many of its own line's moves come before it.
   */
  after: number;
  /**
   * Arrows and circles are in it, as `[%cal Ga1a4]` and `[%csl Re2]`.
   */
  text: string;
}
/**
 * Moves in place of one of another line's. The main line is number 0, and the variations follow in their order.
 */
export interface Variation {
  /**
   * An earlier line.
   */
  parent: number;
  /**
   * How many of that line's own moves come before it.
   */
  after: number;
  /**
   * @minItems 1
   * @maxItems 1000
   */
  moves: readonly Move[];
  comments?: Comments;
}
/**
 * What casts doubt on a game whose main line was read to its end.
 */
export interface Warning {
  code: string;
  message: string;
  /**
   * The header's value, or a variation's move. For `cut-short`, the number of moves that it gives.
   */
  text: string;
  line: number;
}
/**
 * Where and why a corrupt game stops making sense.
 */
export interface Fault {
  code: string;
  message: string;
  /**
   * What the file has there.
   */
  text: string;
  line: number;
  /**
   * Counts both sides' moves. Null for a header.
   */
  ply: number | null;
}
/**
 * A game to write as a file or to share. Any `RecordedGame` without an error will do.
 */
export interface GivenGame {
  game: Game;
  rules?: Rules;
  position?: Position;
  /**
   * @maxItems 1000
   */
  moves?: readonly Move[];
  players?: RecordedPlayers;
  /**
   * Null in a draw.
   */
  winner?: Side | null;
  reason?: string;
  event?: string;
  round?: string;
  site?: string;
  date?: string;
  clock?: string;
  comments?: Comments;
  /**
   * @maxItems 500
   */
  variations?: readonly Variation[];
}
export interface LibraryPage {
  /**
   * The games of all pages.
   */
  total: number;
  /**
   * The latest import first.
   */
  games: readonly ListedGame[];
  /**
   * The `before` of the next page. Null after the last.
   */
  next: number | null;
}
/**
 * A game without its moves. It has `id` if it is the library's, and `match` if it was played here.
 */
export interface ListedGame {
  id?: number;
  match?: MatchId;
  /**
   * After how many moves it first reached the position, or its mirror image.
   */
  ply?: number;
  game: Game;
  rules: Rules;
  players: RecordedPlayers;
  /**
   * Null in a draw, and absent if the record does not say.
   */
  winner?: Side | null;
  reason?: string;
  event?: string;
  round?: string;
  site?: string;
  date?: string;
  clock?: string;
  /**
   * As in `gwima/gwima/eotsang`. Only for janggi from a usual start.
   */
  opening?: string;
  /**
   * Both sides' moves.
   */
  plies: number;
  /**
   * Whether it has comments or variations.
   */
  commented: boolean;
}
export interface Exploration {
  /**
   * All that reached the position, also if they ended there.
   */
  games: number;
  wins: Wins;
  draws: number;
  /**
   * The most played first.
   */
  moves: readonly ExplorerMove[];
  /**
   * The latest six of each source.
   */
  samples: readonly ListedGame[];
  /**
   * All the library's games of this kind.
   */
  library_size: number;
}
export interface Wins {
  [k: string]: number | undefined;
}
export interface ExplorerMove {
  move: Move;
  /**
   * Counting those whose result is unknown.
   */
  games: number;
  wins: Wins;
  draws: number;
}
export interface PuzzleList {
  /**
   * The nearest in rating first.
   */
  puzzles: readonly Puzzle[];
  /**
   * The player's puzzle rating in this game. Only with a token.
   */
  solver?: {
    rating: number;
    provisional: boolean;
    attempts: number;
  };
}
/**
 * The side to move wins. The solution comes only with the end of an attempt.
 */
export interface Puzzle {
  id: string;
  game: Game;
  rules: Rules;
  position: Position;
  theme: string;
  rating: number;
  /**
   * Those that were rated.
   */
  attempts: number;
}
export interface PuzzleAttempt {
  /**
   * All of the solver's moves so far, without the defence's.
   */
  moves?: readonly Move[];
  give_up?: boolean;
}
export interface PuzzleJudgement {
  status: 'playing' | 'solved' | 'failed';
  /**
   * The moves with the defence's replies. A wrong move is followed by its refutation.
   */
  line: readonly Move[];
  /**
   * Both sides' moves, once the attempt is over.
   */
  solution?: readonly Move[];
  /**
   * With a token, once the attempt is over. It is of the player's first attempt, which alone is rated.
   */
  rating?: {
    before: number;
    after: number;
    solved: boolean;
    /**
     * Whether this is that attempt.
     */
    first: boolean;
  };
}
export interface TournamentHeading {
  tournament: TournamentId;
  name: string;
  status: TournamentStatus;
  game: Game;
  rules: Rules;
  format: TournamentFormat;
  clock: ClockOrNull;
  created_at: Time;
  organiser_id: PlayerId;
}
export interface TournamentBoard {
  /**
   * Null for a moment as a round begins, and for good if the board was settled by then.
   */
  match: MatchId | null;
  players: Players;
  player_ids: PlayerIds;
  result: BoardResult | null;
  /**
   * Of the result.
   */
  source?: string;
}
export interface BoardResult {
  winner: SideOrNull;
  kind: ResultKind;
  points: BoardPoints;
}
export interface BoardPoints {
  [k: string]: number | undefined;
}
export interface Bye {
  /**
   * The player's nickname.
   */
  bye: string;
  player_id: PlayerId;
}
export interface TournamentStanding {
  /**
   * Shared by those whom no tie-break parts.
   */
  rank: number;
  nickname: string;
  player_id: PlayerId;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
  /**
   * As they joined. It seeds the pairing.
   */
  rating: number;
  /**
   * A player is `barred` by the operator's ban, or by deleting their nickname.
   */
  left: string | null;
}
export interface OrganiserAct {
  at: Time;
  act: string;
  round?: number;
  board?: number;
  result?: BoardResult;
  was?: BoardResult;
  nickname?: string;
  player_id?: PlayerId;
}
export interface TournamentList {
  tournaments: readonly TournamentSummary[];
}
export interface History {
  matches: readonly PlayedMatch[];
  /**
   * The cursor for the next page. Null at the end.
   */
  next: string | null;
}
export interface RatingHistory {
  /**
   * After each of the last 300 rated matches, oldest first.
   */
  ratings: readonly RatingPoint[];
}
export interface RatingPoint {
  at: Time;
  value: number;
}
export interface HeadToHead {
  /**
   * The first player's counted results against the second.
   */
  games: {
    [k: string]: Tally | undefined;
  };
}
export interface Tally {
  wins: Count;
  losses: Count;
  draws: Count;
}
export interface OnlineBots {
  bots: readonly OnlineBot[];
}
export interface OnlineBot {
  nickname: Nickname;
  player_id: PlayerId;
  /**
   * Null if it takes any.
   */
  game: Game | null;
}
