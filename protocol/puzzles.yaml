# The JSON Schemas of puzzles, for openapi.yaml. docs/client-authors/study-api.md is the manual.

Puzzle:
  type: object
  description: The side to move wins. The solution comes only with the end of an attempt.
  required: [id, game, rules, position, theme, rating, attempts]
  properties:
    id: { type: string }
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    position: { $ref: 'schemas.yaml#/Position' }
    theme:
      type: string
      x-extensible-enum:
        [mate-in-1, mate-in-2, mate-in-3, long-mate, hanging-piece, fork, sacrifice, combination, win-in-2, four-three, vcf, vct]
    rating: { type: integer }
    attempts: { type: integer, minimum: 0, description: Those that were rated. }

PuzzleList:
  type: object
  required: [puzzles]
  properties:
    puzzles:
      type: array
      description: The nearest in rating first.
      items: { $ref: '#/Puzzle' }
    solver:
      type: object
      description: The player's puzzle rating in this game. Only with a token.
      required: [rating, provisional, attempts]
      properties:
        rating: { type: integer }
        provisional: { type: boolean }
        attempts: { type: integer, minimum: 0 }

PuzzleAttempt:
  type: object
  properties:
    moves:
      type: array
      description: All of the solver's moves so far, without the defence's.
      items: { $ref: 'schemas.yaml#/Move' }
    give_up: { type: boolean, default: false }

PuzzleJudgement:
  type: object
  required: [status, line]
  properties:
    status: { enum: [playing, solved, failed] }
    line:
      type: array
      description: The moves with the defence's replies. A wrong move is followed by its refutation.
      items: { $ref: 'schemas.yaml#/Move' }
    solution:
      type: array
      description: Both sides' moves, once the attempt is over.
      items: { $ref: 'schemas.yaml#/Move' }
    rating:
      type: object
      description: With a token, once the attempt is over. It is of the player's first attempt, which alone is rated.
      required: [before, after, solved, first]
      properties:
        before: { type: integer }
        after: { type: integer }
        solved: { type: boolean }
        first: { type: boolean, description: Whether this is that attempt. }
