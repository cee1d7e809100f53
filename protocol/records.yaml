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
    players:
      type: object
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { type: [string, 'null'] }
    winner:
      description: Null in a draw, and absent if the record does not say.
      anyOf: [$ref: 'schemas.yaml#/Side', type: 'null']
    reason: { type: string, description: "As in a match's result, or `points`." }
    event: { type: string }
    round: { type: string }
    site: { type: string }
    date: { type: string, description: 'As in 2026-03-01 if it names one day, and otherwise free text.' }
    clock: { type: string, description: Free text. }
    comments:
      type: array
      description: Only from `daeguk convert`.
      items:
        type: object
        required: [after, text]
        properties:
          after: { type: integer, minimum: 0, description: How many moves come before it. }
          text: { type: string }
    warnings:
      type: array
      description: Absent if there is none, and in a corrupt game.
      items: { $ref: '#/Warning' }
    error: { $ref: '#/Fault' }

Warning:
  type: object
  description: A header that casts doubt on a game that was read to its end.
  required: [code, message, text, line]
  properties:
    code:
      type: string
      x-extensible-enum: [cut-short, garbled]
    message: { type: string }
    text: { type: string, description: "The header's value. For `cut-short`, the number of moves that it gives." }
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
    message: { type: string }
    text: { type: string, description: What the file has there. }
    line: { type: integer, minimum: 1 }
    ply: { type: [integer, 'null'], minimum: 1, description: "Counts both sides' moves. Null for a header." }
