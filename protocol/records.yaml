# The games of a record file, as POST /api/records answers and `daeguk convert --to json` writes them.

File:
  type: object
  required: [total, games]
  properties:
    total: { type: integer, minimum: 1, description: The games in the whole file. }
    games:
      type: array
      maxItems: 1000
      items: { $ref: '#/RecordedGame' }

RecordedGame:
  type: object
  required: [game, rules, position, moves]
  properties:
    game:
      description: Null if the record is of a game that cannot be read.
      anyOf: [$ref: 'schemas.yaml#/Game', type: 'null']
    rules:
      description: A rule set under which every move is legal. Null if the headers are at fault.
      anyOf: [$ref: 'schemas.yaml#/Rules', type: 'null']
    position:
      description: Where it starts. Null if the headers are at fault.
      anyOf: [$ref: 'schemas.yaml#/Position', type: 'null']
    moves:
      type: array
      description: The main line, up to any fault. It may go on past an ending of the rules.
      maxItems: 1000
      items: { $ref: 'schemas.yaml#/Move' }
    players: { $ref: '#/RecordedPlayers' }
    winner:
      description: Null in a draw, and absent if the record does not say.
      anyOf: [$ref: 'schemas.yaml#/Side', type: 'null']
    reason: { type: string, description: "As in a match's result, or `points`." }
    event: { type: string }
    round: { type: string }
    site: { type: string }
    date: { type: string, description: 'As in 2026-03-01 if it names one day, and otherwise free text.' }
    clock: { type: string, description: Free text. }
    comments: { $ref: '#/Comments' }
    variations:
      type: array
      maxItems: 500
      items: { $ref: '#/Variation' }
    warnings:
      type: array
      description: Absent if there is none, and in a corrupt game.
      items: { $ref: '#/Warning' }
    error: { $ref: '#/Fault' }

RecordedPlayers:
  type: object
  propertyNames: { $ref: 'schemas.yaml#/Side' }
  additionalProperties: { type: [string, 'null'] }

Comments:
  type: array
  description: In the order of their moves, and at most one for each.
  items:
    title: Comment
    type: object
    required: [after, text]
    properties:
      after: { type: integer, minimum: 0, description: "How many of its own line's moves come before it." }
      text: { type: string, description: 'Arrows and circles are in it, as `[%cal Ga1a4]` and `[%csl Re2]`.' }

Variation:
  type: object
  description: Moves in place of one of another line's. The main line is number 0, and the variations follow in their order.
  required: [parent, after, moves]
  properties:
    parent: { type: integer, minimum: 0, description: An earlier line. }
    after: { type: integer, minimum: 0, description: "How many of that line's own moves come before it." }
    moves:
      type: array
      minItems: 1
      maxItems: 1000
      items: { $ref: 'schemas.yaml#/Move' }
    comments: { $ref: '#/Comments' }

GivenGame:
  type: object
  description: A game to write as a file or to share. Any `RecordedGame` without an error will do.
  required: [game]
  properties:
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    position: { $ref: 'schemas.yaml#/Position' }
    moves: { type: array, maxItems: 1000, items: { $ref: 'schemas.yaml#/Move' } }
    players: { $ref: '#/RecordedPlayers' }
    winner: { anyOf: [$ref: 'schemas.yaml#/Side', type: 'null'], description: Null in a draw. }
    reason: { type: string }
    event: { type: string }
    round: { type: string }
    site: { type: string }
    date: { type: string }
    clock: { type: string }
    comments: { $ref: '#/Comments' }
    variations: { type: array, maxItems: 500, items: { $ref: '#/Variation' } }

SharedStudy:
  type: object
  required: [id]
  properties:
    id: { type: string, description: The same for the same study. }

Warning:
  type: object
  description: What casts doubt on a game whose main line was read to its end.
  required: [code, message, text, line]
  properties:
    code:
      type: string
      x-extensible-enum: [cut-short, garbled, bad-variation]
    message: { type: string }
    text: { type: string, description: "The header's value, or a variation's move. For `cut-short`, the number of moves that it gives." }
    line: { type: integer, minimum: 1 }

Fault:
  type: object
  description: Where and why a corrupt game stops making sense.
  required: [code, message, text, line, ply]
  properties:
    code:
      type: string
      x-extensible-enum:
        - unknown-game
        - bad-position
        - unreadable-move
        - illegal-move
        - wrong-piece
        - ambiguous-move
        - missing-moves
        - unclosed
        - too-long
        - malformed
    message: { type: string }
    text: { type: string, description: What the file has there. }
    line: { type: integer, minimum: 1 }
    ply: { type: [integer, 'null'], minimum: 1, description: "Counts both sides' moves. Null for a header." }
