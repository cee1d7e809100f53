# The JSON Schemas of the events in asyncapi.yaml, and of the state that they carry.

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
      required: [players, ratings]
      properties:
        type: { const: setup }
        players: { $ref: 'schemas.yaml#/Players' }
        ratings: { $ref: 'schemas.yaml#/Ratings' }
        bots: { $ref: 'schemas.yaml#/Bots' }
StartedEvent:
  allOf:
    - $ref: '#/Event'
    - type: object
      required: [players, ratings]
      properties:
        type: { const: started }
        players: { $ref: 'schemas.yaml#/Players' }
        ratings: { $ref: 'schemas.yaml#/Ratings' }
        bots: { $ref: 'schemas.yaml#/Bots' }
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
OfferedEvent:
  allOf:
    - $ref: '#/Event'
    - $ref: '#/OfferBySide'
    - type: object
      properties:
        type: { const: offered }
DeclinedEvent:
  allOf:
    - $ref: '#/Event'
    - $ref: '#/OfferBySide'
    - type: object
      properties:
        type: { const: declined }
EndedEvent:
  allOf:
    - $ref: '#/Event'
    - $ref: 'schemas.yaml#/Result'
    - type: object
      properties:
        type: { const: ended }

State:
  type: object
  required: [phase, position, turn, to_move, check, clocks, offer]
  properties:
    phase: { enum: [waiting, setup, playing, over] }
    position: { $ref: 'schemas.yaml#/Position' }
    turn: { $ref: 'requests.yaml#/Turn' }
    to_move:
      description: The side due to move, or to choose its set-up. Null when the match is over.
      allOf: [$ref: 'schemas.yaml#/SideOrNull']
    check: { type: boolean }
    clocks:
      anyOf: [$ref: '#/Clocks', type: 'null']
    setups:
      type: object
      description: Each side's set-up. Null while hidden or unchosen, and from a given position. Absent if the game has none.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties:
        anyOf: [$ref: 'schemas.yaml#/Setup', type: 'null']
    offer:
      description: The offer that stands.
      anyOf: [$ref: '#/OfferBySide', type: 'null']
    setup_ms: { type: integer, minimum: 0, description: In the `setup` phase. The time left to choose. }
    no_show_ms:
      type: integer
      minimum: 0
      description: In a tournament, while `to_move` has neither chosen a set-up nor moved. The time until it forfeits.
    legal:
      type: array
      description: For thin clients. The moves of `to_move`; empty unless the phase is `playing`.
      items: { $ref: 'schemas.yaml#/Move' }
    five: { $ref: 'schemas.yaml#/Five' }
    forbidden:
      type: object
      description: Omok. The empty points that the side to move may not play, each with the shape that it would make.
      additionalProperties: { type: string, enum: [double-three, double-four, overline] }
      examples: [{ h8: double-three }]
    score: { $ref: 'schemas.yaml#/Score' }
    captured:
      type: object
      description: Janggi and reverse chess. The FEN letters of the pieces that each side has taken, in order.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { type: array, items: { type: string } }
      examples: [{ cho: [p, c], han: [N] }]
    bikjang: { type: boolean, description: Janggi. Whether the side to move must part the facing kings or pass. }
    moves_left: { type: integer, minimum: 0, description: The moves until the move limit in a game that has one. }
    must_capture: { type: boolean, description: Reverse chess. Whether every legal move is a capture. }
    stones:
      type: array
      description: Alkkagi. The stones on the board, exactly as they rest. The origin is the bottom left corner.
      items:
        title: Stone
        type: object
        required: [side, number, x, y]
        properties:
          side: { $ref: 'schemas.yaml#/Side' }
          number: { type: integer, minimum: 0, maximum: 8 }
          x: { type: number, minimum: 0, maximum: 1000 }
          y: { type: number, minimum: 0, maximum: 1000 }
    radius: { type: integer, description: Alkkagi. The radius of every stone. }
Clocks:
  type: object
  description: Each side's clock under the side's name, as of the message or, if sent again, of its event.
  required: [running]
  properties:
    running: { $ref: 'schemas.yaml#/SideOrNull' }
    held_ms: { type: integer, minimum: 0, description: How much longer the running clock stands still. }
  additionalProperties:
    title: SideClock
    type: object
    required: [main_ms, period_ms, periods]
    properties:
      main_ms: { $ref: 'schemas.yaml#/Count' }
      period_ms: { type: integer, minimum: 0, description: What is left of the current period. }
      periods: { type: integer, minimum: 0, description: With the current one. }
      lag_allowance_ms:
        type: integer
        minimum: 1
        description: Of the running clock, if its player lags. What their move will not be charged, and the flag waits for.
OfferBySide:
  type: object
  required: [side, offer]
  properties:
    side: { $ref: 'schemas.yaml#/Side' }
    offer: { $ref: 'schemas.yaml#/Offer' }
