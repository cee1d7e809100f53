# The JSON Schemas of reviews and mate problems, for openapi.yaml. docs/client-authors/analysis-api.md is the manual.

ReviewRequest:
  type: object
  description: A finished match by its id, or else a game given move by move.
  oneOf: [required: [match], required: [game]]
  properties:
    match: { $ref: 'schemas.yaml#/MatchId' }
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    position: { $ref: 'schemas.yaml#/Position' }
    moves:
      type: array
      description: Each must be legal, but they may go on past an ending.
      maxItems: 1000
      items: { $ref: 'schemas.yaml#/Move' }
    from: { type: integer, minimum: 0, default: 0, description: Begin with the position after so many moves. }

ReviewPart:
  type: object
  required: [positions, total, next]
  properties:
    positions:
      type: array
      minItems: 1
      items: { $ref: '#/Verdict' }
    total: { type: integer, minimum: 1, description: 'The positions of the whole line: one more than its moves.' }
    next: { type: [integer, 'null'], minimum: 1, description: The `from` of the next part. Null after the last. }

Verdict:
  type: object
  required: [ply, to_move, evaluation, best, move, loss, mark]
  properties:
    ply: { type: integer, minimum: 0, description: The moves made before this position. }
    to_move: { $ref: 'schemas.yaml#/Side' }
    evaluation: { $ref: '#/Evaluation' }
    best:
      description: The AI's move here. Null at an ending.
      anyOf: [$ref: 'schemas.yaml#/Move', type: 'null']
    move:
      description: The move played here. Null at the end of the line.
      anyOf: [$ref: 'schemas.yaml#/Move', type: 'null']
    loss: { type: integer, minimum: 0, maximum: 100, description: The points of winning chances that `move` gave away. }
    mark: { enum: [inaccuracy, mistake, blunder, null] }
    explanation:
      description: Why a marked move is a mistake. Null for any other, and if the search is unsure.
      anyOf: [$ref: '#/Explanation', type: 'null']

Explanation:
  type: object
  required: [kind, line, taken, given, targets]
  properties:
    kind:
      enum: [mates, forks, wins, recaptures, stops-mate, saves, allows-mate, allows-fork, loses, misses-mate, misses-win]
    line:
      type: array
      description: From the position before the move. It begins with that move, the better one, or a pass.
      minItems: 1
      items: { $ref: 'schemas.yaml#/Move' }
    mate_in: { type: integer, minimum: 1, description: The moves of the mating side. }
    taken: { type: array, items: { type: string }, description: The letters of the pieces that the gaining side takes. }
    given: { type: array, items: { type: string }, description: Those that it gives for them. }
    targets: { type: array, items: { type: string }, description: Those that a fork attacks. }

Evaluation:
  type: object
  required: [chances]
  oneOf: [required: [score], required: [forced], required: [ending]]
  properties:
    chances: { type: integer, minimum: 0, maximum: 100, description: "The first side's chances of winning, in percent." }
    score: { type: number, description: "The first side's lead, in the game's points." }
    forced:
      type: object
      description: The search sees an ending that the loser cannot avoid.
      required: [winner, plies, mate]
      properties:
        winner: { $ref: 'schemas.yaml#/Side' }
        plies: { type: integer, minimum: 1, description: "Both sides' moves until then." }
        mate: { type: boolean, description: False for a win on points. }
    ending:
      type: object
      description: The rules end the game in this position.
      required: [winner, reason]
      properties:
        winner: { anyOf: [$ref: 'schemas.yaml#/Side', type: 'null'] }
        reason: { type: string }

Problem:
  type: object
  required: [game, position]
  properties:
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    position: { $ref: 'schemas.yaml#/Position' }
    within: { type: integer, minimum: 1, maximum: 30, default: 30, description: The most moves of the mating side. }
    checks_only: { type: boolean, default: false, description: Each of those moves must give check. }

Solution:
  type: object
  required: [result, none_within, nodes]
  dependentRequired: { line: [mate_in, shortest, ending] }
  properties:
    result:
      enum: [mate, none, unknown]
      description: '`none` is proved, up to `within`. `unknown` means that the budget ran out.'
    mate_in: { type: integer, minimum: 1, description: The moves of the mating side. }
    shortest: { type: boolean, description: False if the budget ran out while looking for a shorter mate. }
    line:
      type: array
      description: Both sides' moves, with the longest defence.
      minItems: 1
      items: { $ref: 'schemas.yaml#/Move' }
    ending: { type: string, description: "`checkmate`, or the reason of another ending that the defence chose and lost." }
    none_within: { type: integer, minimum: 0, description: It is proved that there is no mate in so many moves. }
    nodes: { type: integer, minimum: 0, description: The moves tried. }
