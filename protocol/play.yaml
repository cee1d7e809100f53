# The JSON Schemas of the routes in openapi.yaml that play matches, list them, and serve a host site.

RequestFields:
  type: object
  description: The fields of the WebSocket request of the same name in requests.yaml or tournaments.yaml, without its envelope.
  additionalProperties: true
ReplyFields:
  type: object
  description: The fields of its reply in replies.yaml, without `type` and `id`.
  properties:
    match: { $ref: 'schemas.yaml#/MatchId' }
    side: { $ref: 'schemas.yaml#/Side' }
    move: { $ref: 'schemas.yaml#/Move' }
    nickname: { $ref: 'schemas.yaml#/Nickname' }
    code: { type: string }
SignIn:
  type: object
  description: One of these.
  properties:
    nickname: { $ref: 'schemas.yaml#/Nickname' }
    token: { type: string }
    recovery_code: { type: string }
    jwt: { type: string }
Me:
  allOf:
    - $ref: 'replies.yaml#/Account'
    - type: object
      required: [notices]
      properties:
        notices:
          type: array
          items:
            anyOf:
              - $ref: 'notices.yaml#/InvitedNotice'
              - $ref: 'notices.yaml#/InvitationEndedNotice'
              - $ref: 'notices.yaml#/MatchStartedNotice'
              - $ref: 'notices.yaml#/RematchNotice'
              - $ref: 'notices.yaml#/GreetingNotice'
              - $ref: 'notices.yaml#/RenamedNotice'
              - $ref: 'notices.yaml#/SignedOutNotice'
Events:
  type: object
  required: [events]
  properties:
    events:
      type: array
      description: In order and without gaps, but not always all that there are.
      items:
        anyOf:
          - $ref: 'events.yaml#/SetupEvent'
          - $ref: 'events.yaml#/StartedEvent'
          - $ref: 'events.yaml#/MovedEvent'
          - $ref: 'events.yaml#/RewoundEvent'
          - $ref: 'events.yaml#/OfferedEvent'
          - $ref: 'events.yaml#/DeclinedEvent'
          - $ref: 'events.yaml#/EndedEvent'
StoredMatch:
  allOf:
    - $ref: 'schemas.yaml#/Match'
    - type: object
      required: [seq, state, ended_at, player_ids, move_times]
      properties:
        seq: { type: integer, minimum: 0, description: Of its latest event. }
        state: { $ref: 'events.yaml#/State' }
        ended_at:
          anyOf: [$ref: 'schemas.yaml#/Time', type: 'null']
        player_ids: { $ref: 'schemas.yaml#/PlayerIds' }
        move_times:
          type: array
          description: When each of `moves` was made.
          items: { $ref: 'schemas.yaml#/Time' }

Line:
  type: object
  required: [game]
  properties:
    game: { $ref: 'schemas.yaml#/Game' }
    rules: { $ref: 'schemas.yaml#/Rules' }
    position: { $ref: 'schemas.yaml#/Position' }
    moves:
      type: array
      items: { $ref: 'schemas.yaml#/Move' }
PositionState:
  type: object
  required: [state, result]
  properties:
    state: { $ref: 'events.yaml#/State' }
    result:
      type: [object, 'null']
      description: Null while the game goes on.
      required: [winner, reason]
      properties:
        winner: { $ref: 'schemas.yaml#/SideOrNull' }
        reason: { $ref: 'schemas.yaml#/Result/properties/reason' }
        victory: { $ref: 'schemas.yaml#/Victory' }
        score: { $ref: 'schemas.yaml#/Score' }
        five: { $ref: 'schemas.yaml#/Five' }

History:
  type: object
  required: [matches, next]
  properties:
    matches:
      type: array
      items: { $ref: '#/PlayedMatch' }
    next: { type: [string, 'null'], description: The cursor for the next page. Null at the end. }
PlayedMatch:
  allOf:
    - $ref: 'schemas.yaml#/MatchSummary'
    - type: object
      required: [side]
      properties:
        side: { $ref: 'schemas.yaml#/Side' }
        ended_at: { $ref: 'schemas.yaml#/Time' }
        player_ids: { $ref: 'schemas.yaml#/PlayerIds' }
RatingHistory:
  type: object
  required: [ratings]
  properties:
    ratings:
      type: array
      description: After each of the last 300 rated matches, oldest first.
      items:
        title: RatingPoint
        type: object
        required: [at, value]
        properties:
          at: { $ref: 'schemas.yaml#/Time' }
          value: { type: integer }
HeadToHead:
  type: object
  required: [games]
  properties:
    games:
      type: object
      description: The first player's counted results against the second.
      propertyNames: { $ref: 'schemas.yaml#/Game' }
      additionalProperties:
        title: Tally
        type: object
        required: [wins, losses, draws]
        properties:
          wins: { $ref: 'schemas.yaml#/Count' }
          losses: { $ref: 'schemas.yaml#/Count' }
          draws: { $ref: 'schemas.yaml#/Count' }
OnlineBots:
  type: object
  required: [bots]
  properties:
    bots:
      type: array
      items:
        title: OnlineBot
        type: object
        required: [nickname, player_id, game]
        properties:
          nickname: { $ref: 'schemas.yaml#/Nickname' }
          player_id: { $ref: 'schemas.yaml#/PlayerId' }
          game:
            description: Null if it takes any.
            anyOf: [$ref: 'schemas.yaml#/Game', type: 'null']

HostMatch:
  type: object
  required: [reference, game, players]
  properties:
    reference: { type: string, minLength: 1, description: The site's own id for the match. Up to 255 bytes. }
    game: { $ref: 'schemas.yaml#/Game' }
    opponent: { const: friend }
    rules: { $ref: 'schemas.yaml#/Rules' }
    clock: { $ref: 'schemas.yaml#/ClockOrNull' }
    position: { $ref: 'schemas.yaml#/Position' }
    handicap: { $ref: 'schemas.yaml#/Handicap' }
    setup: { $ref: 'requests.yaml#/SetupOrChoose' }
    public: { type: boolean, default: false }
    casual: { type: boolean, default: false }
    players:
      type: object
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties:
        type: object
        required: [sub, name]
        properties:
          sub: { type: string, minLength: 1 }
          name: { type: string }
          setup: { $ref: 'requests.yaml#/SetupOrChoose' }
FeedResult:
  allOf:
    - $ref: 'schemas.yaml#/MatchSummary'
    - type: object
      required: [cursor, reference, subs, ended_at, player_ids]
      properties:
        cursor: { type: string, description: The feed goes on from here with `after`. }
        reference: { type: [string, 'null'], description: Null unless the site made the match. }
        subs:
          type: object
          description: Each side's `sub`; null for anyone who is not the site's user.
          propertyNames: { $ref: 'schemas.yaml#/Side' }
          additionalProperties: { type: [string, 'null'] }
        ended_at: { $ref: 'schemas.yaml#/Time' }
        player_ids: { $ref: 'schemas.yaml#/PlayerIds' }
Feed:
  type: object
  required: [results, next]
  properties:
    results:
      type: array
      items: { $ref: '#/FeedResult' }
    next: { type: string, description: 'The cursor to ask with next, also when there is no result yet.' }
Webhook:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { const: match.ended }
    timestamp: { $ref: 'schemas.yaml#/Time' }
    data: { $ref: '#/FeedResult' }
