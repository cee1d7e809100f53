# The JSON Schema of each WebSocket message in asyncapi.yaml: requests, replies, events, and the state they carry.

Id:
  description: Of the client's choosing. A string may have up to 256 bytes.
  type: [number, string]
Turn:
  description: Starts at 0, and rises by one with each move and each takeback.
  type: integer
  minimum: 0
SetupOrChoose:
  description: A set-up, or `choose` to pick one once both seats are taken. Left out, it is the game's default.
  anyOf: [$ref: 'schemas.yaml#/Setup', const: choose]

Request:
  type: object
  required: [type, id]
  properties:
    id: { $ref: '#/Id' }
MatchRequest:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [match]
      properties:
        match: { $ref: 'schemas.yaml#/MatchId' }
Hello:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [protocol]
      properties:
        type: { const: hello }
        protocol: { const: 1 }
        nickname: { $ref: 'schemas.yaml#/Nickname' }
        token: { type: string, description: From an earlier `hello`. It wins over `nickname`. }
        thin: { type: boolean, default: false, description: Adds `legal` to every `state`. }
Create:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [game, opponent]
      properties:
        type: { const: create }
        game: { $ref: 'schemas.yaml#/Game' }
        opponent: { $ref: 'schemas.yaml#/Opponent' }
        level:
          description: Only against the AI. Left out, it is the game's `default_level`.
          allOf: [$ref: 'schemas.yaml#/Level']
        side:
          anyOf: [$ref: 'schemas.yaml#/Side', const: random]
          default: random
        rules: { $ref: 'schemas.yaml#/Rules' }
        setup: { $ref: '#/SetupOrChoose' }
        clock:
          description: Null for none. Left out, a match with a friend has the server's default and others have none.
          allOf: [$ref: 'schemas.yaml#/ClockOrNull']
        position:
          description: Where to start, in place of set-ups. The ranking does not count such a match.
          allOf: [$ref: 'schemas.yaml#/Position']
Join:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: join }
        setup: { $ref: '#/SetupOrChoose' }
Setup:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [setup]
      properties:
        type: { const: setup }
        setup: { $ref: 'schemas.yaml#/Setup' }
Move:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn, move]
      properties:
        type: { const: move }
        turn: { $ref: '#/Turn' }
        move: { $ref: 'schemas.yaml#/Move' }
Takeback:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn]
      properties:
        type: { const: takeback }
        turn: { $ref: '#/Turn' }
Resign:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: resign }
Hint:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: hint }
Watch:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: watch }
        since: { type: integer, minimum: 0, description: Every event after this `seq` follows the reply. }
Unwatch:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: unwatch }
Ping:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: ping }

Ok:
  type: object
  required: [type, id]
  properties:
    type: { const: ok }
    id: { $ref: '#/Id' }
HelloOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [nickname, token, matches]
      properties:
        nickname: { type: [string, 'null'], description: Null for one who only watches. }
        token: { type: [string, 'null'], description: The nickname's secret. The server keeps only its hash. }
        matches:
          type: array
          description: The player's unfinished matches.
          items: { $ref: 'schemas.yaml#/MatchId' }
SeatOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [match, side]
      properties:
        match: { $ref: 'schemas.yaml#/MatchId' }
        side: { $ref: 'schemas.yaml#/Side' }
HintOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [move]
      properties:
        move: { $ref: 'schemas.yaml#/Move' }
WatchOk:
  allOf:
    - $ref: '#/Ok'
    - $ref: 'schemas.yaml#/Match'
    - type: object
      required: [seq, state, side]
      properties:
        seq: { type: integer, minimum: 0, description: The last event that this reply takes in. }
        state: { $ref: '#/State' }
        side:
          description: The caller's seat.
          allOf: [$ref: 'schemas.yaml#/SideOrNull']
Error:
  allOf:
    - $ref: 'schemas.yaml#/Error'
    - type: object
      required: [type, id]
      properties:
        type: { const: error }
        id:
          description: Null if the request's could not be read.
          anyOf: [$ref: '#/Id', type: 'null']

Event:
  type: object
  required: [type, match, seq, state]
  properties:
    match: { $ref: 'schemas.yaml#/MatchId' }
    seq: { type: integer, minimum: 1 }
    state: { $ref: '#/State' }
SetupEvent:
  allOf:
    - $ref: '#/Event'
    - type: object
      required: [players]
      properties:
        type: { const: setup }
        players: { $ref: 'schemas.yaml#/Players' }
StartedEvent:
  allOf:
    - $ref: '#/Event'
    - type: object
      required: [players]
      properties:
        type: { const: started }
        players: { $ref: 'schemas.yaml#/Players' }
MovedEvent:
  allOf:
    - $ref: '#/Event'
    - type: object
      required: [side, move]
      properties:
        type: { const: moved }
        side: { $ref: 'schemas.yaml#/Side' }
        move: { $ref: 'schemas.yaml#/Move' }
        settles_ms: { type: integer, minimum: 1, description: Present if the move takes time to play out. }
RewoundEvent:
  allOf:
    - $ref: '#/Event'
    - type: object
      required: [plies]
      properties:
        type: { const: rewound }
        plies: { type: integer, minimum: 1 }
EndedEvent:
  allOf:
    - $ref: '#/Event'
    - $ref: 'schemas.yaml#/Result'
    - type: object
      properties:
        type: { const: ended }
ClockNotice:
  type: object
  required: [type, match, clocks]
  properties:
    type: { const: clock }
    match: { $ref: 'schemas.yaml#/MatchId' }
    clocks: { $ref: '#/Clocks' }

State:
  type: object
  required: [phase, position, turn, to_move, check, clocks, setups]
  properties:
    phase: { enum: [waiting, setup, playing, over] }
    position: { $ref: 'schemas.yaml#/Position' }
    turn: { $ref: '#/Turn' }
    to_move:
      description: The side due to move, or to choose its set-up. Null when the match is over.
      allOf: [$ref: 'schemas.yaml#/SideOrNull']
    check: { type: boolean }
    clocks:
      anyOf: [$ref: '#/Clocks', type: 'null']
    setups:
      type: object
      description: Each side's set-up. Null while hidden or unchosen, and from a given position.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties:
        anyOf: [$ref: 'schemas.yaml#/Setup', type: 'null']
    setup_ms: { type: integer, minimum: 0, description: In the `setup` phase. The time left to choose. }
    legal:
      type: array
      description: For thin clients. The moves of `to_move`; empty unless the phase is `playing`.
      items: { $ref: 'schemas.yaml#/Move' }
    score: { $ref: 'schemas.yaml#/Score' }
    captured:
      type: object
      description: Janggi. The FEN letters of the pieces that each side has taken, in order.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { type: array, items: { type: string } }
      examples: [{ cho: [p, c], han: [N] }]
    bikjang: { type: boolean, description: Janggi. Whether the side to move must part the facing kings or pass. }
    moves_left: { type: integer, minimum: 0, description: Janggi. The moves until the move limit. }
Clocks:
  type: object
  description: Each side's clock under the side's name, as of the message or, if sent again, of its event.
  required: [running]
  properties:
    running: { $ref: 'schemas.yaml#/SideOrNull' }
    held_ms: { type: integer, minimum: 0, description: How much longer the running clock stands still. }
  additionalProperties:
    type: object
    required: [main_ms, period_ms, periods]
    properties:
      main_ms: { $ref: 'schemas.yaml#/Count' }
      period_ms: { type: integer, minimum: 0, description: What is left of the current period. }
      periods: { type: integer, minimum: 0, description: With the current one. }
