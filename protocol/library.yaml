# The JSON Schemas of the library and the explorer, for openapi.yaml. docs/client-authors/study-api.md is the manual.

ListedGame:
  type: object
  description: A game without its moves. It has `id` if it is the library's, and `match` if it was played here.
  required: [game, rules, players, plies, commented]
  properties:
    id: { type: integer, minimum: 1 }
    match: { $ref: 'schemas.yaml#/MatchId' }
    ply: { type: integer, minimum: 0, description: 'After how many moves it first reached the position, or its mirror image.' }
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    players: { $ref: 'records.yaml#/RecordedPlayers' }
    winner:
      description: Null in a draw, and absent if the record does not say.
      anyOf: [$ref: 'schemas.yaml#/Side', type: 'null']
    reason: { type: string }
    event: { type: string }
    round: { type: string }
    site: { type: string }
    date: { type: string }
    clock: { type: string }
    opening: { type: string, description: 'As in `gwima/gwima/eotsang`. Only for janggi from a usual start.' }
    plies: { type: integer, minimum: 0, description: "Both sides' moves." }
    commented: { type: boolean, description: Whether it has comments or variations. }

LibraryPage:
  type: object
  required: [total, games, next]
  properties:
    total: { type: integer, minimum: 0, description: The games of all pages. }
    games:
      type: array
      description: The latest import first.
      items: { $ref: '#/ListedGame' }
    next: { type: [integer, 'null'], minimum: 1, description: The `before` of the next page. Null after the last. }

Wins:
  type: object
  propertyNames: { $ref: 'schemas.yaml#/Side' }
  additionalProperties: { type: integer, minimum: 0 }

ExplorerMove:
  type: object
  required: [move, games, wins, draws]
  properties:
    move: { $ref: 'schemas.yaml#/Move' }
    games: { type: integer, minimum: 1, description: Counting those whose result is unknown. }
    wins: { $ref: '#/Wins' }
    draws: { type: integer, minimum: 0 }

Exploration:
  type: object
  required: [games, wins, draws, moves, samples, library_size]
  properties:
    games: { type: integer, minimum: 0, description: 'All that reached the position, also if they ended there.' }
    wins: { $ref: '#/Wins' }
    draws: { type: integer, minimum: 0 }
    moves:
      type: array
      description: The most played first.
      items: { $ref: '#/ExplorerMove' }
    samples:
      type: array
      description: The latest six of each source.
      items: { $ref: '#/ListedGame' }
    library_size: { type: integer, minimum: 0, description: "All the library's games of this kind." }
