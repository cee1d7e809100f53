# The JSON Schemas of the notices in asyncapi.yaml: what is no part of a match's history, and so has no `seq`.

ClockNotice:
  type: object
  required: [type, match, clocks]
  properties:
    type: { const: clock }
    match: { $ref: 'schemas.yaml#/MatchId' }
    clocks: { $ref: 'events.yaml#/Clocks' }
PresenceNotice:
  allOf:
    - $ref: '#/Presence'
    - type: object
      required: [type, match]
      properties:
        type: { const: presence }
        match: { $ref: 'schemas.yaml#/MatchId' }
GreetingNotice:
  type: object
  required: [type, match, side, greeting]
  properties:
    type: { const: greeting }
    match: { $ref: 'schemas.yaml#/MatchId' }
    side: { $ref: 'schemas.yaml#/Side' }
    greeting: { $ref: 'schemas.yaml#/Greeting' }
RematchNotice:
  type: object
  required: [type, match, side, status]
  properties:
    type: { const: rematch }
    match: { $ref: 'schemas.yaml#/MatchId' }
    side: { $ref: 'schemas.yaml#/Side' }
    status: { type: string, x-extensible-enum: [offered, declined] }
LobbyNotice:
  allOf:
    - $ref: '#/Lobby'
    - type: object
      required: [type]
      properties:
        type: { const: lobby }
LobbyChangesNotice:
  type: object
  required: [type, game, changes]
  properties:
    type: { const: lobby-changes }
    game: { $ref: 'schemas.yaml#/Game' }
    changes:
      type: array
      description: To be applied in order, each to the lobby as those before it have left it.
      items:
        title: LobbyChange
        type: object
        required: [section, at, remove, insert]
        properties:
          section: { type: string, x-extensible-enum: [challenges, matches, seeks] }
          at: { type: integer, minimum: 0, description: An index into the section's list. }
          remove: { type: integer, minimum: 0, description: How many items to remove there. }
          insert:
            type: array
            description: The items to put in their place.
            items: { anyOf: [$ref: '#/Listing', $ref: '#/SeekCount'] }
PairedNotice:
  type: object
  required: [type, match, side]
  properties:
    type: { const: paired }
    match: { $ref: 'schemas.yaml#/MatchId' }
    side: { $ref: 'schemas.yaml#/Side' }
MatchStartedNotice:
  type: object
  description: Both seats are taken in one of the player's matches against a person, which this connection is not subscribed to.
  required: [type, match, game, side]
  properties:
    type: { const: match-started }
    match: { $ref: 'schemas.yaml#/MatchId' }
    game: { $ref: 'schemas.yaml#/Game' }
    side: { $ref: 'schemas.yaml#/Side' }
    hosted: { type: boolean, description: 'Present, and true, if a host site or a tournament made the match.' }
    tournament: { $ref: 'schemas.yaml#/TournamentId' }
InvitedNotice:
  type: object
  required: [type, match, game, from]
  properties:
    type: { const: invited }
    match: { $ref: 'schemas.yaml#/MatchId' }
    game: { $ref: 'schemas.yaml#/Game' }
    from: { $ref: 'schemas.yaml#/Nickname' }
InvitationEndedNotice:
  type: object
  required: [type, match]
  properties:
    type: { const: invitation-ended }
    match: { $ref: 'schemas.yaml#/MatchId' }
UnpairedNotice:
  allOf:
    - $ref: 'schemas.yaml#/Error'
    - type: object
      required: [type]
      properties:
        type: { const: unpaired }
RenamedNotice:
  type: object
  required: [type, nickname]
  properties:
    type: { const: renamed }
    nickname: { $ref: 'schemas.yaml#/Nickname' }
SignedOutNotice:
  type: object
  required: [type, reason]
  properties:
    type: { const: signed-out }
    reason: { type: string, x-extensible-enum: [deleted, banned, reset, signed-out, revoked] }

StoppingNotice:
  type: object
  description: >-
    The server is stopping, or has lost its cluster, and a close frame with code 1001 follows. Matches go on when it is
    back, or on another server.
  required: [type]
  properties:
    type: { const: stopping }

Presence:
  type: object
  required: [connected, watchers]
  properties:
    connected:
      type: object
      description: Whether each side's player has any connection. True for the AI and for an empty seat.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { type: boolean }
    watchers: { type: integer, minimum: 0, description: Connections that watch and have no seat. }
    claim_in_ms:
      type: object
      description: >-
        Between two people. For a side that is gone and on move, how long until the other may claim the win. Empty where
        the clock gives an hour or more a move.
      propertyNames: { $ref: 'schemas.yaml#/Side' }
      additionalProperties: { $ref: 'schemas.yaml#/Count' }

Lobby:
  type: object
  required: [game, challenges, matches, seeks]
  properties:
    game: { $ref: 'schemas.yaml#/Game' }
    challenges:
      type: array
      description: Public matches that wait for an opponent, newest first.
      maxItems: 50
      items: { $ref: '#/Listing' }
    matches:
      type: array
      description: Public matches in play, the most watched first.
      maxItems: 30
      items: { $ref: '#/Listing' }
    seeks:
      type: array
      maxItems: 20
      items: { $ref: '#/SeekCount' }
SeekCount:
  type: object
  required: [rules, clock, players]
  properties:
    rules: { $ref: 'schemas.yaml#/Rules' }
    clock: { $ref: 'schemas.yaml#/ClockOrNull' }
    casual: { type: boolean, description: 'Present, and true, for casual seeks.' }
    players: { type: integer, minimum: 1, description: How many are waiting for this kind of match. }
Listing:
  allOf:
    - $ref: 'schemas.yaml#/MatchSummary'
    - type: object
      required: [watchers]
      properties:
        watchers: { $ref: 'schemas.yaml#/Count' }
