# The JSON Schemas that the WebSocket and HTTP share, in the part of the language that draft 7 and 2020-12 have
# in common. Objects may gain fields, and an `x-extensible-enum` may gain values: a client must tolerate both.

Game:
  type: string
  description: A game's name. `GET /api/games` lists them, with each one's sides, rule sets, set-ups and levels.
  x-extensible-enum: [janggi, omok, alkkagi, reverse-chess]
Side:
  type: string
  x-extensible-enum: [cho, han, black, white]
SideOrNull:
  anyOf: [$ref: '#/Side', type: 'null']
Rules:
  type: string
  description: One of the game's rule sets.
  x-extensible-enum:
    [standard, no-facing, modern, association, federation, traditional, freestyle, exact, korean, renju, '5', '7', '9']
Setup:
  type: string
  description: A set-up's code. In janggi, the horses (n) and elephants (b) from the player's left to right.
  x-extensible-enum: [nbbn, nbnb, bnbn, bnnb]
Level:
  type: string
  description: One of the game's AI levels.
  x-extensible-enum: [beginner, novice, intermediate, advanced, master, easy, normal, hard, expert,
         18k, 17k, 16k, 15k, 14k, 13k, 12k, 11k, 10k, 9k, 8k, 7k, 6k, 5k, 4k, 3k, 2k, 1k,
         1d, 2d, 3d, 4d, 5d, 6d, 7d, 8d, 9d]
Opponent:
  type: string
  description: A `friend` joins by the match id. With `self`, one player moves both sides.
  x-extensible-enum: [friend, ai, self]
Handicap:
  type: string
  description: One of the game's handicaps. In janggi, what Han leaves off the board.
  x-extensible-enum: [elephant, horse, cannon, chariot, chariot-cannon, two-chariots]
Offer:
  type: string
  x-extensible-enum: [takeback, draw]
Greeting:
  type: string
  x-extensible-enum: [hello, good-luck, nice-move, oops, thanks, good-game]
Position:
  type: string
  description: A board in the game's notation. Janggi's is FEN, with Cho in upper case and `w` for Cho to move.
  examples: [rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1]
Move:
  type: string
  description: >-
    A move in the game's notation. In janggi a pass is the king's point twice. On input, `pass` is accepted too, and so
    is a record's spelling, such as `79졸78`.
  examples: [b1c3, a10a9, e2e2, c2c1n]
MatchId:
  type: string
  examples: [p3zd8hwn]
TournamentId:
  type: string
  examples: [k7m2x9qa]
Nickname:
  type: string
  description: >-
    2 to 16 characters after trimming and NFC, and unique after NFKC and case folding. A host site's users may have
    shorter and longer ones.
  examples: [달빛]
Count:
  type: integer
  minimum: 0

Players:
  type: object
  description: Each side's nickname, `AI (level)` for the AI, `?` for a deleted player, or null for an empty seat.
  propertyNames: { $ref: '#/Side' }
  additionalProperties: { type: [string, 'null'] }
PlayerId:
  type: integer
  minimum: 1
  description: It stays with a player through renames, and is never used again.
PlayerIds:
  type: object
  description: Each side's. Null for the AI and for an empty seat.
  propertyNames: { $ref: '#/Side' }
  additionalProperties:
    anyOf: [$ref: '#/PlayerId', type: 'null']
Bots:
  type: object
  description: Whether each side is a bot. Absent if neither is.
  propertyNames: { $ref: '#/Side' }
  additionalProperties: { type: boolean }
Time:
  type: string
  format: date-time
  examples: ['2026-03-01T09:30:00.000Z']

Rating:
  type: object
  description: Glicko-2, from counted matches between two people.
  required: [value, deviation, provisional, grade, games]
  properties:
    value: { type: integer }
    deviation: { type: integer, minimum: 0 }
    provisional: { type: boolean, description: Whether the deviation is over 110. }
    grade: { type: string, pattern: '^([1-9]|1[0-8])급$|^[1-9]단$' }
    games: { $ref: '#/Count' }
RatingOrNull:
  description: Null before the first rated match.
  anyOf: [$ref: '#/Rating', type: 'null']
Ratings:
  type: object
  description: Each side's rating as it stands now.
  propertyNames: { $ref: '#/Side' }
  additionalProperties: { $ref: '#/RatingOrNull' }

Score:
  type: object
  description: In janggi each side's points, with Han's deom; in alkkagi its stones on the board.
  propertyNames: { $ref: '#/Side' }
  additionalProperties: { type: number }
  examples: [{ cho: 72, han: 73.5 }]

Five:
  type: array
  description: Omok. The stones of the winning row, or rows; empty if there is none.
  items: { $ref: '#/Move' }
  examples: [[d8, e8, f8, g8, h8]]

Clock:
  type: object
  description: A time control, in seconds. A field left out is 0. It needs main time, a byo-yomi period or `days`.
  properties:
    main: { type: number, minimum: 0, maximum: 86400 }
    increment: { type: number, minimum: 0, maximum: 86400, description: Earned by each move made in main time. }
    byoyomi: { type: number, minimum: 0, maximum: 1209600, description: 'The length of a period: 86400 at most, but for `days`.' }
    periods: { type: integer, minimum: 0, maximum: 100 }
    days:
      type: integer
      minimum: 1
      maximum: 14
      description: >-
        Correspondence: so many days a move, by the wall clock. A request's other fields are then ignored, and the
        server writes it as one period of that length too.
  examples: [{ main: 600, increment: 0, byoyomi: 30, periods: 3 }, { days: 3 }]
ClockOrNull:
  anyOf: [$ref: '#/Clock', type: 'null']

Victory:
  type: string
  description: Janggi's 완승 or 점수승. Absent in a draw, in other games, and from results that version 0.1.0 stored.
  x-extensible-enum: [complete, points]
Result:
  type: object
  required: [winner, reason, counted]
  properties:
    winner: { $ref: '#/SideOrNull' }
    reason:
      type: string
      x-extensible-enum:
        [resign, timeout, aborted, agreement, abandoned, checkmate, bikjang, bare-king, repetition, move-limit,
         double-pass, five, full-board, knockout, lone-island, stalemate, no-show]
    victory: { $ref: '#/Victory' }
    counted: { type: boolean, description: Whether the ranking counts it. }
    why_not:
      type: string
      description: Present when `counted` is false.
      x-extensible-enum:
        [aborted, self, position, handicap, helped, daily-limit, voided, casual, too-short, ai-timeout, bot,
         unplayed]
    rating_changes:
      type: object
      description: Present if the match was rated.
      propertyNames: { $ref: '#/Side' }
      additionalProperties:
        title: RatingChange
        type: object
        required: [before, after]
        properties:
          before: { type: integer }
          after: { type: integer }
    score: { $ref: '#/Score' }
    five: { $ref: '#/Five' }

MatchSummary:
  type: object
  required: [match, game, rules, opponent, clock, handicap, public, created_at, players, ratings, ai, result]
  properties:
    match: { $ref: '#/MatchId' }
    game: { $ref: '#/Game' }
    rules: { $ref: '#/Rules' }
    opponent: { $ref: '#/Opponent' }
    clock: { $ref: '#/ClockOrNull' }
    handicap:
      anyOf: [$ref: '#/Handicap', type: 'null']
    public: { type: boolean, description: Whether the lobby shows it. }
    casual: { type: boolean, description: 'Present, and true, if the match is neither counted nor rated.' }
    created_at: { type: string, format: date-time, examples: ['2026-03-01T09:30:00.000Z'] }
    players: { $ref: '#/Players' }
    ratings: { $ref: '#/Ratings' }
    bots: { $ref: '#/Bots' }
    to: { type: string, description: 'While a challenge by name waits, whom it is for.' }
    tournament:
      title: TournamentPlace
      type: object
      description: Present in a tournament's match. Rounds and boards count from 1.
      required: [id, round, board]
      properties:
        id: { $ref: '#/TournamentId' }
        round: { type: integer, minimum: 1 }
        board: { type: integer, minimum: 1 }
    ai:
      type: [object, 'null']
      required: [side, level]
      properties:
        side: { $ref: '#/Side' }
        level: { $ref: '#/Level' }
    result:
      description: Null until the match is over.
      anyOf: [$ref: '#/Result', type: 'null']

Match:
  allOf:
    - $ref: '#/MatchSummary'
    - type: object
      required: [position, moves]
      properties:
        position:
          description: Where it started.
          allOf: [$ref: '#/Position']
        moves:
          type: array
          description: The moves on the board, without those taken back.
          items: { $ref: '#/Move' }

Error:
  type: object
  required: [code, message]
  properties:
    code:
      type: string
      x-extensible-enum:
        - bad-request
        - too-large
        - hello-first
        - bad-nickname
        - nickname-taken
        - bad-token
        - banned
        - no-such-match
        - match-full
        - not-a-player
        - not-started
        - match-over
        - match-in-play
        - not-your-turn
        - stale-turn
        - illegal-move
        - bad-position
        - not-allowed
        - nothing-to-take-back
        - no-offer
        - rate-limited
        - busy
        - unavailable
        - no-such-player
        - no-such-tournament
        # Over HTTP only:
        - not-found
        - method-not-allowed
    message:
      type: string
      minLength: 1
      description: The cause, in English.
      examples: [a cannon cannot capture a cannon]
    limit:
      type: string
      description: The name of the server's setting, when a limit is the cause.
      examples: [matches-per-player]
