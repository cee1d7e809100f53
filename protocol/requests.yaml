# The JSON Schemas of the requests in asyncapi.yaml.

Id:
  description: Of the client's choosing. A string may have up to 256 bytes.
  type: [number, string]
Turn:
  description: Starts at 0, and rises by one with each move and each takeback.
  type: integer
  minimum: 0
SetupOrChoose:
  description: A set-up, or `choose` to pick one once both seats are taken. Left out, it is the game's default.
  anyOf: [$ref: 'schemas.yaml#/Setup', const: choose]

Request:
  type: object
  required: [type, id]
  properties:
    id: { $ref: '#/Id' }
MatchRequest:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [match]
      properties:
        match: { $ref: 'schemas.yaml#/MatchId' }
Hello:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [protocol]
      properties:
        type: { const: hello }
        protocol: { const: 1 }
        nickname: { $ref: 'schemas.yaml#/Nickname' }
        token: { type: string, description: From an earlier `hello`. It wins over `nickname`. }
        recovery_code: { type: string, description: Signs in with a new token. Case and dashes do not matter. }
        jwt: { type: string, description: 'From a host site: HS256, with `sub`, `name` and `exp`. It wins over the rest.' }
        thin: { type: boolean, default: false, description: Adds `legal` to every `state`. }
Create:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [game, opponent]
      properties:
        type: { const: create }
        game: { $ref: 'schemas.yaml#/Game' }
        opponent: { $ref: 'schemas.yaml#/Opponent' }
        level:
          description: Only against the AI. Left out, it is the game's `default_level`.
          allOf: [$ref: 'schemas.yaml#/Level']
        side:
          anyOf: [$ref: 'schemas.yaml#/Side', const: random]
          default: random
        rules: { $ref: 'schemas.yaml#/Rules' }
        setup: { $ref: '#/SetupOrChoose' }
        clock:
          description: Null for none. Left out, a match with a friend has the server's default and others have none.
          allOf: [$ref: 'schemas.yaml#/ClockOrNull']
        position:
          description: Where to start, with no `setup` or `handicap`. The ranking does not count such a match.
          allOf: [$ref: 'schemas.yaml#/Position']
        casual: { type: boolean, default: false, description: The match is neither counted nor rated. }
        handicap: { $ref: 'schemas.yaml#/Handicap' }
        public: { type: boolean, default: false, description: Shows it in the lobby. }
        exclusive:
          type: boolean
          default: false
          description: With a `friend`, withdraws it if its host starts another match against a person while it waits.
        to: { type: string, description: 'With a `friend`, the nickname of the only player who may join. They are told.' }
Join:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: join }
        setup: { $ref: '#/SetupOrChoose' }
Setup:
  title: SetupRequest
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [setup]
      properties:
        type: { const: setup }
        setup: { $ref: 'schemas.yaml#/Setup' }
Move:
  title: MoveRequest
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn, move]
      properties:
        type: { const: move }
        turn: { $ref: '#/Turn' }
        move: { $ref: 'schemas.yaml#/Move' }
Takeback:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn]
      properties:
        type: { const: takeback }
        turn: { $ref: '#/Turn' }
Resign:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: resign }
Abort:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: abort }
Hint:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: hint }
Watch:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: watch }
        since: { type: integer, minimum: 0, description: Every event after this `seq` follows the reply. }
Unwatch:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: unwatch }
Ping:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: ping }

Lobby:
  title: LobbyRequest
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [game]
      properties:
        type: { const: lobby }
        game: { $ref: 'schemas.yaml#/Game' }
        changes: { type: boolean, default: false, description: Asks for `lobby-changes` notices in place of `lobby` ones. }
LeaveLobby:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: leave-lobby }
Seek:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [game]
      properties:
        type: { const: seek }
        game: { $ref: 'schemas.yaml#/Game' }
        rules: { $ref: 'schemas.yaml#/Rules' }
        clock:
          description: Null for none. Left out, it is the server's default.
          allOf: [$ref: 'schemas.yaml#/ClockOrNull']
        setup: { $ref: '#/SetupOrChoose' }
        casual: { type: boolean, default: false, description: 'Meets only casual seeks, in a match that does not count.' }
Unseek:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: unseek }

Draw:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn]
      properties:
        type: { const: draw }
        turn: { $ref: '#/Turn' }
Accept:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [turn, offer]
      properties:
        type: { const: accept }
        turn: { $ref: '#/Turn' }
        offer: { $ref: 'schemas.yaml#/Offer' }
Decline:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [offer]
      properties:
        type: { const: decline }
        offer:
          anyOf: [$ref: 'schemas.yaml#/Offer', const: rematch, const: challenge]
Rematch:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: rematch }
        setup: { $ref: '#/SetupOrChoose' }
Claim:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      properties:
        type: { const: claim }
Greet:
  allOf:
    - $ref: '#/MatchRequest'
    - type: object
      required: [greeting]
      properties:
        type: { const: greet }
        greeting: { $ref: 'schemas.yaml#/Greeting' }

RecoveryCode:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: recovery-code }
Rename:
  allOf:
    - $ref: '#/Request'
    - type: object
      required: [nickname]
      properties:
        type: { const: rename }
        nickname: { $ref: 'schemas.yaml#/Nickname' }
DeleteNickname:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: delete-nickname }
SignOut:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: sign-out }
        others: { type: boolean, default: false, description: Ends every other token of the player's instead. }
BecomeBot:
  allOf:
    - $ref: '#/Request'
    - type: object
      properties:
        type: { const: become-bot }
        game:
          description: The only game in which it may be challenged.
          allOf: [$ref: 'schemas.yaml#/Game']
