# The JSON Schemas of tournaments: the requests and replies in asyncapi.yaml, and the bodies in openapi.yaml.

TournamentFormat:
  type: string
  x-extensible-enum: [swiss, round-robin]
Scoring:
  type: string
  description: >-
    `standard` gives 1 for a win or a bye and a half for a draw. `federation` gives 7 for a complete win or a bye, 4 for a
    win on points and 2 for a loss on points. It needs janggi under rules without draws.
  x-extensible-enum: [standard, federation]
TournamentStatus:
  enum: [open, playing, over]
TournamentEnding:
  type: string
  x-extensible-enum: [complete, no-pairing, organiser, abandoned]
ResultKind:
  type: string
  description: A `forfeit` with no winner is a loss for both.
  x-extensible-enum: [complete, points, draw, forfeit]

CreateTournament:
  allOf:
    - $ref: 'requests.yaml#/Request'
    - type: object
      required: [name, game, format]
      properties:
        type: { const: create-tournament }
        name: { type: string, description: '1 to 60 characters, none of them invisible.' }
        game: { $ref: 'schemas.yaml#/Game' }
        format: { $ref: '#/TournamentFormat' }
        rounds:
          type: integer
          minimum: 1
          maximum: 30
          description: Left out, a Swiss has as many as a knockout would, and a round robin goes on until all have met.
        rules: { $ref: 'schemas.yaml#/Rules' }
        clock:
          description: Null for none. Left out, it is the server's default.
          allOf: [$ref: 'schemas.yaml#/ClockOrNull']
        scoring: { $ref: '#/Scoring' }
        pause:
          type: number
          minimum: 0
          maximum: 1209600
          description: Seconds from a round's last result to the next round. Left out, the organiser begins each.
        no_show:
          type: number
          exclusiveMinimum: 0
          maximum: 1209600
          default: 300
          description: Seconds for a side's first set-up or move, after which it forfeits.
        casual: { type: boolean, default: false, description: Its matches are neither counted nor rated. }
TournamentRequest:
  allOf:
    - $ref: 'requests.yaml#/Request'
    - type: object
      required: [tournament]
      properties:
        tournament: { $ref: 'schemas.yaml#/TournamentId' }
JoinTournament:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      properties:
        type: { const: join-tournament }
        setup: { $ref: 'requests.yaml#/SetupOrChoose' }
LeaveTournament:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      properties:
        type: { const: leave-tournament }
NextRound:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      properties:
        type: { const: next-round }
        round: { type: integer, minimum: 1, description: 'The round to begin. If it has begun, nothing happens.' }
EnterResult:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      required: [round, board]
      properties:
        type: { const: enter-result }
        round: { type: integer, minimum: 1 }
        board: { type: integer, minimum: 1 }
        winner: { $ref: 'schemas.yaml#/SideOrNull' }
        kind:
          description: With a winner, it is `complete` if left out.
          allOf: [$ref: '#/ResultKind']
RemovePlayer:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      required: [nickname]
      properties:
        type: { const: remove-player }
        nickname: { $ref: 'schemas.yaml#/Nickname' }
        player_id:
          description: If given, it says who is meant, whatever they are called by now.
          allOf: [$ref: 'schemas.yaml#/PlayerId']
EndTournament:
  allOf:
    - $ref: '#/TournamentRequest'
    - type: object
      properties:
        type: { const: end-tournament }

CreatedTournament:
  type: object
  required: [tournament]
  properties:
    tournament: { $ref: 'schemas.yaml#/TournamentId' }
CreateTournamentOk:
  allOf: [$ref: 'replies.yaml#/Ok', $ref: '#/CreatedTournament']
TournamentProgress:
  type: object
  required: [status, round]
  properties:
    status: { $ref: '#/TournamentStatus' }
    round: { type: integer, minimum: 0, description: How many have begun. }
    ended: { $ref: '#/TournamentEnding' }
TournamentOk:
  allOf: [$ref: 'replies.yaml#/Ok', $ref: '#/TournamentProgress']

TournamentHeading:
  type: object
  required: [tournament, name, status, game, rules, format, clock, created_at, organiser_id]
  properties:
    tournament: { $ref: 'schemas.yaml#/TournamentId' }
    name: { type: string }
    status: { $ref: '#/TournamentStatus' }
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    format: { $ref: '#/TournamentFormat' }
    clock: { $ref: 'schemas.yaml#/ClockOrNull' }
    created_at: { $ref: 'schemas.yaml#/Time' }
    organiser_id: { $ref: 'schemas.yaml#/PlayerId' }
Tournament:
  allOf:
    - $ref: '#/TournamentHeading'
    - type: object
      required:
        [version, organiser, scoring, casual, pause, no_show, planned_rounds, next_round_at, ended, rounds, standings, acts]
      properties:
        version: { type: integer, minimum: 0, description: Rises with each change but a new nickname. }
        organiser: { type: string }
        scoring: { $ref: '#/Scoring' }
        casual: { type: boolean }
        pause: { type: [number, 'null'] }
        no_show: { type: number }
        planned_rounds: { type: [integer, 'null'], description: Null for a round robin that goes on until all have met. }
        next_round_at:
          description: When a round will begin by itself.
          anyOf: [$ref: 'schemas.yaml#/Time', type: 'null']
        ended:
          anyOf: [$ref: '#/TournamentEnding', type: 'null']
        rounds:
          type: array
          items: { $ref: '#/TournamentRound' }
        standings:
          type: array
          description: The best first.
          items: { $ref: '#/TournamentStanding' }
        acts:
          type: array
          description: What the organiser did to results and players, oldest first.
          items: { $ref: '#/OrganiserAct' }
TournamentRound:
  type: array
  description: Its boards in order, and then its byes.
  items:
    title: BoardOrBye
    anyOf: [$ref: '#/TournamentBoard', $ref: '#/Bye']
TournamentBoard:
  type: object
  required: [match, players, player_ids, result]
  properties:
    match:
      description: Null for a moment as a round begins, and for good if the board was settled by then.
      anyOf: [$ref: 'schemas.yaml#/MatchId', type: 'null']
    players: { $ref: 'schemas.yaml#/Players' }
    player_ids: { $ref: 'schemas.yaml#/PlayerIds' }
    result:
      anyOf: [$ref: '#/BoardResult', type: 'null']
    source: { type: string, description: Of the result., x-extensible-enum: [match, organiser, removal] }
Bye:
  type: object
  required: [bye, player_id]
  properties:
    bye: { type: string, description: The player's nickname. }
    player_id: { $ref: 'schemas.yaml#/PlayerId' }
BoardResult:
  type: object
  required: [winner, kind, points]
  properties:
    winner: { $ref: 'schemas.yaml#/SideOrNull' }
    kind: { $ref: '#/ResultKind' }
    points:
      title: BoardPoints
      type: object
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { type: number }
TournamentStanding:
  type: object
  required: [rank, nickname, player_id, points, buchholz, sonneborn_berger, rating, left]
  properties:
    rank: { type: integer, minimum: 1, description: Shared by those whom no tie-break parts. }
    nickname: { type: string }
    player_id: { $ref: 'schemas.yaml#/PlayerId' }
    points: { type: number }
    buchholz: { type: number }
    sonneborn_berger: { type: number }
    rating: { type: integer, description: As they joined. It seeds the pairing. }
    left:
      description: A player is `barred` by the operator's ban, or by deleting their nickname.
      anyOf: [{ type: string, x-extensible-enum: [withdrew, removed, barred] }, type: 'null']
OrganiserAct:
  type: object
  required: [at, act]
  properties:
    at: { $ref: 'schemas.yaml#/Time' }
    act: { type: string, x-extensible-enum: [entered, corrected, removed, ended] }
    round: { type: integer, minimum: 1 }
    board: { type: integer, minimum: 1 }
    result: { $ref: '#/BoardResult' }
    was: { $ref: '#/BoardResult' }
    nickname: { type: string }
    player_id: { $ref: 'schemas.yaml#/PlayerId' }
TournamentList:
  type: object
  required: [tournaments]
  properties:
    tournaments:
      type: array
      items:
        title: TournamentSummary
        allOf:
          - $ref: '#/TournamentHeading'
          - type: object
            required: [players]
            properties:
              players: { $ref: 'schemas.yaml#/Count' }
