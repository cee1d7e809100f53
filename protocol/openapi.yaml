openapi: 3.1.0
info:
  title: Daeguk HTTP API
  version: '1'
  description: |
    Matches, players, the ranking, AI moves and a host site's calls. docs/client-authors/http-api.md is the manual,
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
        - name: date
          in: query
          description: Any day of another `period` than the current one.
          schema: { type: string, format: date }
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

  /api/players:
    post:
      operationId: signIn
      summary: Claims a nickname, or signs in as `hello` does
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'play.yaml#/SignIn' }
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: { $ref: 'replies.yaml#/Account' }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/matches:
    get:
      operationId: getHistory
      summary: All of a player's finished matches, newest first
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - $ref: '#/components/parameters/HistoryGame'
        - $ref: '#/components/parameters/HistoryOpponent'
        - $ref: '#/components/parameters/HistoryAgainst'
        - $ref: '#/components/parameters/HistoryResult'
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 200, default: 50 }
        - name: cursor
          in: query
          description: The last page's `next`.
          schema: { type: string }
      responses:
        '200':
          description: A page. Under a filter it may be short, or empty, before the end.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/History' }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/matches.gib:
    get:
      operationId: getHistoryGib
      summary: Those of them that have the format, as one .gib file
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - $ref: '#/components/parameters/HistoryGame'
        - $ref: '#/components/parameters/HistoryOpponent'
        - $ref: '#/components/parameters/HistoryAgainst'
        - $ref: '#/components/parameters/HistoryResult'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, streamed.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/matches.pgn:
    get:
      operationId: getHistoryPgn
      summary: Those of them that have the format, as one .pgn file
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - $ref: '#/components/parameters/HistoryGame'
        - $ref: '#/components/parameters/HistoryOpponent'
        - $ref: '#/components/parameters/HistoryAgainst'
        - $ref: '#/components/parameters/HistoryResult'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, streamed.
          content:
            application/x-chess-pgn:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/matches.sgf:
    get:
      operationId: getHistorySgf
      summary: Those of them that have the format, as one .sgf file
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - $ref: '#/components/parameters/HistoryGame'
        - $ref: '#/components/parameters/HistoryOpponent'
        - $ref: '#/components/parameters/HistoryAgainst'
        - $ref: '#/components/parameters/HistoryResult'
      responses:
        '200':
          description: The file, streamed.
          content:
            application/x-go-sgf:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/ratings:
    get:
      operationId: getRatingHistory
      summary: A player's rating over time
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
      responses:
        '200':
          description: The ratings.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/RatingHistory' }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/against/{rival}:
    get:
      operationId: getHeadToHead
      summary: A player's record against another
      parameters:
        - $ref: '#/components/parameters/Nickname'
        - name: rival
          in: path
          required: true
          schema: { $ref: 'schemas.yaml#/Nickname' }
      responses:
        '200':
          description: The record in each game.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/HeadToHead' }
        default: { $ref: '#/components/responses/Failed' }

  /api/me:
    get:
      operationId: getMe
      summary: The caller's account, matches and notices
      security: [token: []]
      parameters:
        - name: wait
          in: query
          description: Seconds.
          schema: { type: number, minimum: 0, maximum: 60, default: 0 }
      responses:
        '200':
          description: At once if a challenge stands, and otherwise at the first notice or when the wait is over.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/Me' }
        default: { $ref: '#/components/responses/Failed' }

  /api/me/{request}:
    post:
      operationId: askOfAccount
      summary: A WebSocket request about the account
      security: [token: []]
      parameters:
        - name: request
          in: path
          required: true
          schema: { type: string, enum: [become-bot, rename, recovery-code, sign-out, delete-nickname] }
      requestBody:
        content:
          application/json:
            schema: { $ref: 'play.yaml#/RequestFields' }
      responses:
        '200':
          description: Its reply.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/ReplyFields' }
        default: { $ref: '#/components/responses/Failed' }

  /api/bots:
    get:
      operationId: getBots
      summary: The bots that are online
      responses:
        '200':
          description: The bots.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/OnlineBots' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches:
    post:
      operationId: createMatch
      summary: The WebSocket request `create`
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'play.yaml#/RequestFields' }
      responses:
        '200':
          description: The match and the side.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/ReplyFields' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}/events:
    get:
      operationId: getEvents
      summary: A match's events, by long polling
      security: [token: [], {}]
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - name: since
          in: query
          schema: { type: integer, minimum: 0, default: 0 }
        - name: wait
          in: query
          description: Seconds.
          schema: { type: number, minimum: 0, maximum: 60, default: 25 }
      responses:
        '200':
          description: The events after `since`. None if the wait ran out, or the match is over.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/Events' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}/{request}:
    post:
      operationId: askOfMatch
      summary: A WebSocket request about a match
      security: [token: []]
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - name: request
          in: path
          required: true
          schema:
            type: string
            enum: [join, setup, move, resign, abort, takeback, hint, draw, accept, decline, claim, rematch, greet]
      requestBody:
        content:
          application/json:
            schema: { $ref: 'play.yaml#/RequestFields' }
      responses:
        '200':
          description: Its reply.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/ReplyFields' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}.svg:
    get:
      operationId: getMatchSvg
      summary: A picture of a match's board, as SVG
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - $ref: '#/components/parameters/Width'
        - $ref: '#/components/parameters/Bottom'
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/board.svg:
    get:
      operationId: getBoardSvg
      summary: A picture of any position, as SVG
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
        - $ref: '#/components/parameters/BoardRules'
        - $ref: '#/components/parameters/BoardPosition'
        - $ref: '#/components/parameters/BoardMoves'
        - $ref: '#/components/parameters/Width'
        - $ref: '#/components/parameters/Bottom'
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}.png:
    get:
      operationId: getMatchPng
      summary: A picture of a match's board, as PNG
      parameters:
        - $ref: '#/components/parameters/MatchId'
        - $ref: '#/components/parameters/Width'
        - $ref: '#/components/parameters/Bottom'
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/board.png:
    get:
      operationId: getBoardPng
      summary: A picture of any position, as PNG
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
        - $ref: '#/components/parameters/BoardRules'
        - $ref: '#/components/parameters/BoardPosition'
        - $ref: '#/components/parameters/BoardMoves'
        - $ref: '#/components/parameters/Width'
        - $ref: '#/components/parameters/Bottom'
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema: { type: string }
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

  /api/matches/{id}.sgf:
    get:
      operationId: getMatchSgf
      summary: A match that has started, as a SGF file
      parameters:
        - $ref: '#/components/parameters/MatchId'
      responses:
        '200':
          description: The file, as an attachment. docs/players/records.md describes it.
          content:
            application/x-go-sgf:
              schema: { type: string }
        '400': { $ref: '#/components/responses/NoRecordYet' }
        '404': { $ref: '#/components/responses/NoRecord' }
        default: { $ref: '#/components/responses/Failed' }

  /api/matches/{id}.psq:
    get:
      operationId: getMatchPsq
      summary: A match that has started, as a .psq file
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
              schema: { $ref: 'play.yaml#/StoredMatch' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failed' }

  /api/players/{nickname}/tournaments:
    get:
      operationId: getPlayersTournaments
      summary: The latest 50 that a player organises or has joined
      parameters:
        - $ref: '#/components/parameters/Nickname'
      responses:
        '200':
          description: Newest first.
          content:
            application/json:
              schema: { $ref: 'tournaments.yaml#/TournamentList' }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments:
    post:
      operationId: createTournament
      summary: The WebSocket request `create-tournament`
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'play.yaml#/RequestFields' }
      responses:
        '200':
          description: Its id.
          content:
            application/json:
              schema: { $ref: 'tournaments.yaml#/CreatedTournament' }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}:
    get:
      operationId: getTournament
      summary: A tournament's rounds and standings
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - name: since
          in: query
          description: The `version` that the client has.
          schema: { type: integer, minimum: 0 }
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema: { $ref: 'tournaments.yaml#/Tournament' }
        '204': { description: Its version is still `since`. }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}/standings.csv:
    get:
      operationId: getStandingsCsv
      summary: Its standings, for a spreadsheet
      parameters:
        - $ref: '#/components/parameters/TournamentId'
      responses:
        '200':
          description: UTF-8 with a byte order mark.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}/games.gib:
    get:
      operationId: getTournamentGib
      summary: Its games as one .gib file
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, streamed.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}/games.pgn:
    get:
      operationId: getTournamentPgn
      summary: Its games as one .pgn file
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/Encoding'
      responses:
        '200':
          description: The file, streamed.
          content:
            application/x-chess-pgn:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}/games.sgf:
    get:
      operationId: getTournamentSgf
      summary: Its games as one .sgf file
      parameters:
        - $ref: '#/components/parameters/TournamentId'
      responses:
        '200':
          description: The file, streamed.
          content:
            application/x-go-sgf:
              schema: { type: string }
        default: { $ref: '#/components/responses/Failed' }

  /api/tournaments/{id}/{request}:
    post:
      operationId: tournamentRequest
      summary: A WebSocket request about a tournament
      security: [token: []]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - name: request
          in: path
          required: true
          description: >-
            For `join-tournament`, `leave-tournament`, `next-round`, `enter-result`, `remove-player` and `end-tournament`.
          schema: { type: string, enum: [join, leave, next-round, result, remove, end] }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: 'play.yaml#/RequestFields' }
      responses:
        '200':
          description: Where the tournament now stands.
          content:
            application/json:
              schema: { $ref: 'tournaments.yaml#/TournamentProgress' }
        default: { $ref: '#/components/responses/Failed' }

  /api/records:
    post:
      operationId: readRecords
      summary: The games of a record file. Nothing is stored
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

  /api/records.gib:
    post:
      operationId: writeGib
      summary: 'Any game as a .gib file, without its variations'
      parameters:
        - $ref: '#/components/parameters/Encoding'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'records.yaml#/GivenGame' }
      responses:
        '200':
          description: The file.
          content:
            text/plain:
              schema: { type: string }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, `illegal-move`, or `not-allowed` in a game with no records.'
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`: the format cannot hold this game.'
        default: { $ref: '#/components/responses/Failed' }

  /api/records.pgn:
    post:
      operationId: writePgn
      summary: 'Any game as PGN'
      parameters:
        - $ref: '#/components/parameters/Encoding'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'records.yaml#/GivenGame' }
      responses:
        '200':
          description: The file.
          content:
            application/x-chess-pgn:
              schema: { type: string }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, `illegal-move`, or `not-allowed` in a game with no records.'
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`: the format cannot hold this game.'
        default: { $ref: '#/components/responses/Failed' }

  /api/records.sgf:
    post:
      operationId: writeSgf
      summary: 'Any game as SGF'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'records.yaml#/GivenGame' }
      responses:
        '200':
          description: The file.
          content:
            application/x-go-sgf:
              schema: { type: string }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, `illegal-move`, or `not-allowed` in a game with no records.'
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`: the format cannot hold this game.'
        default: { $ref: '#/components/responses/Failed' }

  /api/records.psq:
    post:
      operationId: writePsq
      summary: 'Any game as a .psq file, without its variations and comments'
      parameters:
        - $ref: '#/components/parameters/Encoding'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'records.yaml#/GivenGame' }
      responses:
        '200':
          description: The file.
          content:
            text/plain:
              schema: { type: string }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, `illegal-move`, or `not-allowed` in a game with no records.'
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`: the format cannot hold this game.'
        default: { $ref: '#/components/responses/Failed' }

  /api/studies:
    post:
      operationId: shareStudy
      summary: Keeps a study for good, for anyone who has its id
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'records.yaml#/GivenGame' }
      responses:
        '200':
          description: Its id.
          content:
            application/json:
              schema: { $ref: 'records.yaml#/SharedStudy' }
        '400':
          $ref: '#/components/responses/Failed'
          description: 'As for `/api/records.pgn`, and `not-allowed` past `max-studies`.'
        '413':
          $ref: '#/components/responses/Failed'
          description: '`too-large`: the body is past `max-message-bytes`.'
        '429':
          $ref: '#/components/responses/Failed'
          description: '`rate-limited`: this address is past `studies-per-hour`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/studies/{id}:
    get:
      operationId: getStudy
      summary: A shared study
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: The study.
          content:
            application/json:
              schema: { $ref: 'records.yaml#/RecordedGame' }
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/library:
    get:
      operationId: searchLibrary
      summary: The library's games that pass every filter given
      parameters:
        - name: game
          in: query
          description: By default any, or janggi if there is a `position`.
          schema: { $ref: 'schemas.yaml#/Game' }
        - name: player
          in: query
          description: Part of either name, in any case.
          schema: { type: string }
        - name: event
          in: query
          description: Part of its name.
          schema: { type: string }
        - name: date
          in: query
          description: A year, month or day, as in `2026`, `2026-03` or `2026-03-01`.
          schema: { type: string }
        - name: from
          in: query
          description: The first such year, month or day.
          schema: { type: string }
        - name: to
          in: query
          description: The last.
          schema: { type: string }
        - name: opening
          in: query
          description: The first parts of its name, as in `gwima/wonangma`. A `*` is any one part.
          schema: { type: string }
        - name: position
          in: query
          description: One that the game reached, or its mirror image.
          schema: { $ref: 'schemas.yaml#/Position' }
        - name: commented
          in: query
          description: Only games with comments or variations.
          schema: { type: boolean, default: false }
        - name: before
          in: query
          description: The `next` of the page before.
          schema: { type: integer, minimum: 1 }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 200, default: 50 }
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: 'library.yaml#/LibraryPage' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, or `not-allowed` in a game with no records.'
        default: { $ref: '#/components/responses/Failed' }

  /api/library/{id}:
    get:
      operationId: getLibraryGame
      summary: One of the library's games, with its comments and variations
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema: { $ref: 'records.yaml#/RecordedGame' }
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/explorer:
    get:
      operationId: explore
      summary: The moves played from a position, and how those games ended
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
        - name: position
          in: query
          description: By default the usual start.
          schema: { $ref: 'schemas.yaml#/Position' }
        - name: source
          in: query
          description: The imported games, or this server's rated matches. By default both.
          schema: { type: string, enum: [library, server] }
      responses:
        '200':
          description: Mirror images and transpositions count together.
          content:
            application/json:
              schema: { $ref: 'library.yaml#/Exploration' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, `bad-position`, or `not-allowed` in a game with no records.'
        default: { $ref: '#/components/responses/Failed' }

  /api/puzzles:
    get:
      operationId: listPuzzles
      summary: Puzzles near a rating. With a token, only those that the player has not tried
      security: [{}, token: []]
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
        - name: theme
          in: query
          schema: { type: string }
        - name: rating
          in: query
          description: By default the player's, or 1500.
          schema: { type: integer, minimum: 0, maximum: 4000 }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 5000, default: 20 }
      responses:
        '200':
          description: The list, which is empty in a game with no puzzles.
          content:
            application/json:
              schema: { $ref: 'puzzles.yaml#/PuzzleList' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`.'
        '401':
          $ref: '#/components/responses/Failed'
          description: '`bad-token`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/puzzles/daily:
    get:
      operationId: getDailyPuzzle
      summary: The puzzle of the day, in the server's time zone
      parameters:
        - name: game
          in: query
          schema: { $ref: 'schemas.yaml#/Game', default: janggi }
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: 'puzzles.yaml#/Puzzle' }
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`: the game has no puzzles.'
        default: { $ref: '#/components/responses/Failed' }

  /api/puzzles/{id}:
    get:
      operationId: getPuzzle
      summary: A puzzle
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: 'puzzles.yaml#/Puzzle' }
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/puzzles/{id}/attempts:
    post:
      operationId: attemptPuzzle
      summary: Judges the solver's moves, plays the defence, and rates a first attempt
      security: [{}, token: []]
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'puzzles.yaml#/PuzzleAttempt' }
      responses:
        '200':
          description: It is safe to send the same again.
          content:
            application/json:
              schema: { $ref: 'puzzles.yaml#/PuzzleJudgement' }
        '400':
          $ref: '#/components/responses/Failed'
          description: '`bad-request`, or `illegal-move`, which is no failed attempt.'
        '401':
          $ref: '#/components/responses/Failed'
          description: '`bad-token`.'
        '404':
          $ref: '#/components/responses/Failed'
          description: '`not-found`.'
        default: { $ref: '#/components/responses/Failed' }

  /api/position:
    post:
      operationId: getPosition
      summary: The state after some moves. Nothing is stored
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'play.yaml#/Line' }
      responses:
        '200':
          description: The state and the result.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/PositionState' }
        default: { $ref: '#/components/responses/Failed' }

  /api/host/matches:
    post:
      operationId: createHostMatch
      summary: Seats two of a host site's users
      security: [apiKey: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'play.yaml#/HostMatch' }
      responses:
        '200':
          description: The match. The same reference and terms give the same one.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/ReplyFields' }
        default: { $ref: '#/components/responses/Failed' }

  /api/host/results:
    get:
      operationId: getResults
      summary: The feed of results, oldest first
      security: [apiKey: []]
      parameters:
        - name: after
          in: query
          description: A cursor. Without it, from the first.
          schema: { type: string }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 200, default: 100 }
      responses:
        '200':
          description: The next results.
          content:
            application/json:
              schema: { $ref: 'play.yaml#/Feed' }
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
          description: A legal move for the side to move, and the state and result after it.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: 'play.yaml#/PositionState'
                  - type: object
                    required: [move]
                    properties:
                      move: { $ref: 'schemas.yaml#/Move' }
                      candidates:
                        type: array
                        description: If asked of a grade, the moves that it drew from, likeliest first.
                        items:
                          type: object
                          required: [move, chance]
                          properties:
                            move: { $ref: 'schemas.yaml#/Move' }
                            chance: { type: number, minimum: 0, maximum: 1 }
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

webhooks:
  matchEnded:
    post:
      summary: Each result of the feed, signed as Standard Webhooks specifies
      requestBody:
        content:
          application/json:
            schema: { $ref: 'play.yaml#/Webhook' }
      responses:
        2XX: { description: Delivered. Any other answer has it sent again. }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: "A player's token, or a host site's JWT." }
    apiKey: { type: http, scheme: bearer, description: The setting `api-key`. }

  parameters:
    Nickname:
      name: nickname
      in: path
      required: true
      schema: { $ref: 'schemas.yaml#/Nickname' }
    HistoryGame:
      name: game
      in: query
      schema: { $ref: 'schemas.yaml#/Game' }
    HistoryOpponent:
      name: opponent
      in: query
      description: '`all`, `human` (or `friend`), `ai`, `self`, or a nickname.'
      schema: { type: string, default: all }
    HistoryAgainst:
      name: against
      in: query
      description: A nickname, even one that `opponent` would take for a kind.
      schema: { $ref: 'schemas.yaml#/Nickname' }
    HistoryResult:
      name: result
      in: query
      schema: { type: string, enum: [win, loss, draw] }
    Width:
      name: width
      in: query
      description: In pixels.
      schema: { type: integer, minimum: 100, maximum: 1600, default: 640 }
    Bottom:
      name: side
      in: query
      description: The side at the bottom. By default, the one that moves first.
      schema: { $ref: 'schemas.yaml#/Side' }
    BoardRules:
      name: rules
      in: query
      schema: { $ref: 'schemas.yaml#/Rules' }
    BoardPosition:
      name: position
      in: query
      schema: { $ref: 'schemas.yaml#/Position' }
    BoardMoves:
      name: moves
      in: query
      description: Played from the position, with spaces between. The last is marked.
      schema: { type: string }
    MatchId:
      name: id
      in: path
      required: true
      schema: { $ref: 'schemas.yaml#/MatchId' }
    TournamentId:
      name: id
      in: path
      required: true
      schema: { $ref: 'schemas.yaml#/TournamentId' }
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
          items: { $ref: 'play.yaml#/PlayedMatch' }
        player_id: { $ref: 'schemas.yaml#/PlayerId' }
        bot: { type: boolean, description: 'Present, and true, for a bot.' }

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
        candidates: { type: boolean, default: false, description: Asks a grade for its `candidates`. }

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
              grades:
                type: array
                description: Further levels, which play like people of a grade, weakest first. Most games have none.
                items: { $ref: 'schemas.yaml#/Level' }
              setup_shares:
                type: array
                description: In a game with grades, how often they take each of `setups`, in percent.
                items: { type: integer }
              default_level: { $ref: 'schemas.yaml#/Level' }
              drawable: { type: boolean, description: Whether two people may agree to a draw under every rule set. }
              drawable_rules:
                type: array
                description: The rule sets under which a game can be drawn.
                items: { $ref: 'schemas.yaml#/Rules' }
              point_wins: { type: boolean, description: Whether a win has a `victory`. }
              handicaps:
                type: array
                description: Lightest first.
                items: { $ref: 'schemas.yaml#/Handicap' }
              review: { type: boolean, description: Whether `/api/review` takes this game. }
              solver: { type: boolean, description: Whether `/api/solve` does. }
              records:
                type: array
                description: The formats in which a match can be downloaded.
                items: { type: string, x-extensible-enum: [gib, pgn, sgf, psq] }
        default_clock:
          $ref: 'schemas.yaml#/ClockOrNull'
          description: For a match with a friend.
