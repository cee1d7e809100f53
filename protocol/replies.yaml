# The JSON Schemas of the replies in asyncapi.yaml.

Ok:
  type: object
  required: [type, id]
  properties:
    type: { const: ok }
    id: { $ref: 'requests.yaml#/Id' }
HelloOk:
  allOf:
    - $ref: '#/Ok'
    - $ref: '#/Account'
Account:
  type: object
  required: [nickname, token, matches]
  properties:
    nickname: { type: [string, 'null'], description: Null for one who only watches. }
    token: { type: [string, 'null'], description: The nickname's secret. The server keeps only its hash. }
    matches:
      type: array
      description: The player's unfinished matches.
      items: { $ref: 'schemas.yaml#/MatchId' }
    has_recovery_code: { type: boolean, description: Absent for one who only watches. }
    player_id: { $ref: 'schemas.yaml#/PlayerId' }
    bot: { type: boolean, description: 'Present, and true, for a bot.' }
    hosted: { type: boolean, description: 'Present, and true, for a host site''s user.' }
SeatOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [match, side]
      properties:
        match: { $ref: 'schemas.yaml#/MatchId' }
        side: { $ref: 'schemas.yaml#/Side' }
PingOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      properties:
        rtt_ms: { type: integer, minimum: 0, description: The connection's latest round trip. Absent until one is measured. }
HintOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [move]
      properties:
        move: { $ref: 'schemas.yaml#/Move' }
        explanation:
          description: Why the move is good. Null if the search is unsure, and in a game that explains no move.
          anyOf: [$ref: 'study.yaml#/Explanation', type: 'null']
WatchOk:
  allOf:
    - $ref: '#/Ok'
    - $ref: 'schemas.yaml#/Match'
    - type: object
      required: [seq, state, side, presence]
      properties:
        seq: { type: integer, minimum: 0, description: The last event that this reply takes in. }
        state: { $ref: 'events.yaml#/State' }
        presence: { $ref: 'notices.yaml#/Presence' }
        side:
          description: The caller's seat.
          allOf: [$ref: 'schemas.yaml#/SideOrNull']
        rematch:
          type: object
          description: The rematch offer that stands, if one does. Only the two players are shown it.
          required: [side]
          properties:
            side: { $ref: 'schemas.yaml#/Side' }
LobbyOk:
  allOf: [$ref: '#/Ok', $ref: 'notices.yaml#/Lobby']
SeekOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [rating]
      properties:
        rating: { $ref: 'schemas.yaml#/RatingOrNull' }
RematchOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      description: The new match and the caller's side in it, if this request accepted an offer.
      properties:
        match: { $ref: 'schemas.yaml#/MatchId' }
        side: { $ref: 'schemas.yaml#/Side' }
RecoveryCodeOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [code]
      properties:
        code: { type: string, examples: [7kq2-x9mh-04tb-wd3n-r8fz] }
RenameOk:
  allOf:
    - $ref: '#/Ok'
    - type: object
      required: [nickname]
      properties:
        nickname: { $ref: 'schemas.yaml#/Nickname' }
Error:
  title: ErrorReply
  allOf:
    - $ref: 'schemas.yaml#/Error'
    - type: object
      required: [type, id]
      properties:
        type: { const: error }
        id:
          description: Null if the request's could not be read.
          anyOf: [$ref: 'requests.yaml#/Id', type: 'null']
