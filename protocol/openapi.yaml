openapi: 3.1.0
info:
  title: Daeguk HTTP API
  version: '1'
  description: |
    The ranking, players, match records, AI moves and analysis. docs/client-authors/http-api.md is the manual,
    and asyncapi.yaml describes the WebSocket at `/ws`. Pages on any origin may call these routes, and every GET also answers HEAD.
servers:
  - url: http://127.0.0.1:8080
security: []

paths:
  /api/leaderboard:
    get:
      operationId: getLeaderboard
      summary: The ranking
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
        - name: opponent
          in: query
          schema: { type: string, enum: [all, human, ai], default: all }
        - name: level
          in: query
          description: Only matches against this AI level.
          schema: { $ref: 'schemas.yaml#/Level' }
        - name: period
          in: query
          description: The current calendar period in the server's time zone. A week starts on Monday.
          schema: { type: string, enum: [all, day, week, month], default: all }
        - name: sort
          in: query
          description: By `rating`, all rated players with their record against people; no `level`, `period` or `ai`.
          schema: { type: string, enum: [wins, rating], default: wins }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 1000, default: 50 }
        - name: offset
          in: query
          schema: { type: integer, minimum: 0, default: 0 }
        - name: player
          in: query
          description: Adds this player's entry, on the page or not.
          schema: { $ref: 'schemas.yaml#/Nickname' }
      responses:
        '200':
          description: Everyone with a counted result under the filter. By wins, the fewest losses break a tie.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Leaderboard' }
        '400': { $ref: '#/components/responses/Refused' }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}:
    get:
      operationId: getPlayer
      summary: A player's record and recent matches
      parameters:
        - name: nickname
          in: path
          required: true
          schema: { $ref: 'schemas.yaml#/Nickname' }
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Player' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}.gib:
    get:
      operationId: getMatchGib
      summary: A match that has started, as a .gib file
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, as an attachment. docs/players/records.md describes it.
          content:
            text/plain:
              schema: { type: string }
        '400': { $ref: '#/components/responses/NoRecordYet' }
        '404': { $ref: '#/components/responses/NoRecord' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}.pgn:
    get:
      operationId: getMatchPgn
      summary: A match that has started, as a PGN file
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, as an attachment. docs/players/records.md describes it.
          content:
            application/x-chess-pgn:
              schema: { type: string }
        '400': { $ref: '#/components/responses/NoRecordYet' }
        '404': { $ref: '#/components/responses/NoRecord' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}:
    get:
      operationId: getMatch
      summary: A match, finished or not
      parameters:
        - $ref: '#/components/parameters/MatchId'
      responses:
        '200':
          description: The match.
          content:
            application/json:
              schema: { $ref: 'schemas.yaml#/Match' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failed' }

  /api/records:
    post:
      operationId: readRecords
      summary: The games of a .gib or PGN file. Nothing is stored
      parameters:
        - name: offset
          in: query
          description: How many of the file's games to pass over.
          schema: { type: integer, minimum: 0, default: 0 }
        - name: encoding
          in: query
          description: The file's encoding, by any name that ICU knows, such as `cp949`. Without it, it is detected.
          schema: { type: string }
      requestBody:
        required: true
        description: The file's bytes as they are, with any content type. The format is detected.
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: The games, corrupt ones included. An answer stops at 1,000 games, or once it has 1 MiB.
          content:
            application/json:
              schema: { $ref: 'records.yaml#/File' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`: the file holds no game, the offset is no count, or the encoding is unknown.'
        '413':
          $ref: '#/components/responses/Failed'
          description: '`too-large`: the file is past `max-upload-bytes`.'
        '429':
          $ref: '#/components/responses/Failed'
          description: '`rate-limited`: this address has too many uploads under way.'
        '503':
          $ref: '#/components/responses/Failed'
          description: '`busy`: the server has too many uploads under way.'
        default: { $ref: '#/components/responses/Failed' }

  /api/ai/move:
    post:
      operationId: getAiMove
      summary: An AI move, with no match and no added wait
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Search' }
      responses:
        '200':
          description: A legal move for the side to move.
          content:
            application/json:
              schema:
                type: object
                required: [move]
                properties:
                  move: { $ref: 'schemas.yaml#/Move' }
        '400': { $ref: '#/components/responses/Refused' }
        '409':
          $ref: '#/components/responses/Failed'
          description: '`match-over`: the game has ended in that position.'
        '413':
          $ref: '#/components/responses/Failed'
          description: '`too-large`: the body is past the size limit.'
        '429':
          $ref: '#/components/responses/Failed'
          description: '`rate-limited`: this address has too many searches waiting.'
        '503':
          $ref: '#/components/responses/Failed'
          description: '`busy`: the AI has too much to do. `unavailable`: the server is stopping.'
        default: { $ref: '#/components/responses/Failed' }

  /api/review:
    post:
      operationId: getReview
      summary: The next part of a game's review
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'study.yaml#/ReviewRequest' }
      responses:
        '200':
          description: The verdicts on a few positions. One release always gives the same.
          content:
            application/json:
              schema: { $ref: 'study.yaml#/ReviewPart' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, `illegal-move`, or `not-allowed` in a game with no review.'
        '404': { $ref: '#/components/responses/NotFound' }
        '409':
          $ref: '#/components/responses/Failed'
          description: '`match-in-play`: the match is not over.'
        '413':
          $ref: '#/components/responses/Failed'
          description: '`too-large`: the body is past the size limit.'
        '429':
          $ref: '#/components/responses/Failed'
          description: '`rate-limited`: this address has too many searches waiting.'
        '503':
          $ref: '#/components/responses/Failed'
          description: '`busy`: too much analysis is waiting. `unavailable`: the server is stopping.'
        default: { $ref: '#/components/responses/Failed' }

  /api/solve:
    post:
      operationId: getSolution
      summary: A shortest forced mate for the side to move
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'study.yaml#/Problem' }
      responses:
        '200':
          description: The mate, or how far there is none. One release always gives the same.
          content:
            application/json:
              schema: { $ref: 'study.yaml#/Solution' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, or `not-allowed` in a game with no solver.'
        '409':
          $ref: '#/components/responses/Failed'
          description: '`match-over`: the game has ended in that position.'
        '413':
          $ref: '#/components/responses/Failed'
          description: '`too-large`: the body is past the size limit.'
        '429':
          $ref: '#/components/responses/Failed'
          description: '`rate-limited`: this address has too many searches waiting.'
        '503':
          $ref: '#/components/responses/Failed'
          description: '`busy`: too much analysis is waiting. `unavailable`: the server is stopping.'
        default: { $ref: '#/components/responses/Failed' }

  /api/games:
    get:
      operationId: getGames
      summary: What can be played
      responses:
        '200':
          description: The games, and the server's defaults.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Games' }
        default: { $ref: '#/components/responses/Failed' }

  /healthz:
    get:
      operationId: getHealth
      summary: Readiness
      responses:
        '200':
          description: The server can store moves.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { const: ok }
        '503':
          $ref: '#/components/responses/Failed'
          description: '`unavailable`: the database refuses writes.'
        default: { $ref: '#/components/responses/Failed' }

  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

components:
  parameters:
    MatchId:
      name: id
      in: path
      required: true
      schema: { $ref: 'schemas.yaml#/MatchId' }
    Encoding:
      name: encoding
      in: query
      description: '`cp949` is for older Korean programs.'
      schema: { type: string, enum: [utf-8, cp949], default: utf-8 }

  responses:
    Failed:
      description: A refusal, such as 429 `rate-limited`, 431 `too-large` or 503 `unavailable`.
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/Error' }
    Refused:
      $ref: '#/components/responses/Failed'
      description: '`bad-request`; for a search, also `bad-position` and `illegal-move`.'
    NotFound:
      $ref: '#/components/responses/Failed'
      description: '`no-such-player` or `no-such-match`.'
    NoRecordYet:
      $ref: '#/components/responses/Failed'
      description: '`not-started`, or `bad-request` for an unknown encoding.'
    NoRecord:
      $ref: '#/components/responses/Failed'
      description: '`no-such-match`, or `not-found` if the match''s game has no such format.'

  schemas:
    Record:
      type: object
      required: [wins, losses, draws, rating]
      properties:
        wins: { $ref: 'schemas.yaml#/Count' }
        losses: { $ref: 'schemas.yaml#/Count' }
        draws: { $ref: 'schemas.yaml#/Count' }
        rating: { $ref: 'schemas.yaml#/RatingOrNull' }

    Entry:
      allOf:
        - $ref: '#/components/schemas/Record'
        - type: object
          required: [rank, nickname]
          properties:
            rank: { type: integer, minimum: 1, description: Equal wins share a rank. }
            nickname: { $ref: 'schemas.yaml#/Nickname' }

    Leaderboard:
      type: object
      required: [entries, total]
      properties:
        entries:
          type: array
          items: { $ref: '#/components/schemas/Entry' }
        total: { type: integer, minimum: 0, description: The length of the whole list. }
        player:
          description: Present if asked for. Null if that player is not on the list.
          anyOf: [$ref: '#/components/schemas/Entry', type: 'null']

    Player:
      type: object
      required: [nickname, games, matches]
      properties:
        nickname: { $ref: 'schemas.yaml#/Nickname' }
        games:
          type: object
          propertyNames: { $ref: 'schemas.yaml#/Game' }
          additionalProperties:
            title: Standing
            allOf:
              - $ref: '#/components/schemas/Record'
              - type: object
                required: [rank]
                properties:
                  rank: { type: [integer, 'null'], minimum: 1, description: Null before the first counted result. }
        matches:
          type: array
          description: The most recently created finished matches that were not aborted, newest first.
          maxItems: 20
          items:
            title: PlayedMatch
            allOf:
              - $ref: 'schemas.yaml#/MatchSummary'
              - type: object
                required: [side]
                properties:
                  side: { $ref: 'schemas.yaml#/Side' }

    Search:
      type: object
      required: [game, level]
      properties:
        game: { $ref: 'schemas.yaml#/Game' }
        level: { $ref: 'schemas.yaml#/Level' }
        rules: { $ref: 'schemas.yaml#/Rules' }
        position: { $ref: 'schemas.yaml#/Position' }
        moves:
          type: array
          description: Played from `position` first, so that the search knows the history.
          items: { $ref: 'schemas.yaml#/Move' }
        seed:
          type: integer
          minimum: 0
          description: Below `master`, one release gives the same move for the same request and seed.

    Games:
      type: object
      required: [games, default_clock]
      properties:
        games:
          type: array
          items:
            title: GameInfo
            type: object
            required:
              [name, sides, rules, default_rules, setups, levels, ladder, default_level, drawable, handicaps, review,
               solver, records]
            properties:
              name: { $ref: 'schemas.yaml#/Game' }
              sides:
                type: array
                description: In the order of their first moves.
                items: { $ref: 'schemas.yaml#/Side' }
              rules:
                type: array
                items: { $ref: 'schemas.yaml#/Rules' }
              default_rules: { $ref: 'schemas.yaml#/Rules' }
              setups:
                type: array
                description: The first is the default.
                items: { $ref: 'schemas.yaml#/Setup' }
              levels:
                type: array
                items: { $ref: 'schemas.yaml#/Level' }
              ladder:
                type: array
                description: The levels meant for a player's menu, weakest first.
                items: { $ref: 'schemas.yaml#/Level' }
              default_level: { $ref: 'schemas.yaml#/Level' }
              drawable: { type: boolean, description: Whether two people may agree to a draw. }
              handicaps:
                type: array
                description: Lightest first.
                items: { $ref: 'schemas.yaml#/Handicap' }
              review: { type: boolean, description: Whether `/api/review` takes this game. }
              solver: { type: boolean, description: Whether `/api/solve` does. }
              records:
                type: array
                description: The formats in which a match can be downloaded.
                items: { type: string, x-extensible-enum: [gib, pgn] }
        default_clock:
          $ref: 'schemas.yaml#/ClockOrNull'
          description: For a match with a friend.
