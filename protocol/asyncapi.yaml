asyncapi: 3.0.0
info:
  title: Daeguk matches
  version: '1'
  description: |
    Board-game matches over a WebSocket, described from the server's side. docs/protocol.md is the manual.

    Each text frame holds one JSON object. A request gets exactly one reply with its `id`, before any event that it
    causes. Both ends ignore unknown fields, and the server reads null in an optional field as its absence (but for
    `clock`). A client must tolerate unknown event types, reasons and codes.
defaultContentType: application/json

servers:
  local:
    host: 127.0.0.1:8080
    protocol: ws

operations:
  hello:
    summary: Claims a nickname, returns with a token, or with neither only watches. It comes first.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/hello']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/helloOk', $ref: '#/channels/ws/messages/error']
  create:
    summary: Opens a match and subscribes to it.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/create']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/seatOk', $ref: '#/channels/ws/messages/error']
  join:
    summary: Takes the free seat and subscribes. A seated player gets the same seat back.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/join']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/seatOk', $ref: '#/channels/ws/messages/error']
  setup:
    summary: Chooses a set-up, when a `setup` event says that one's side is due.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/setup']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  move:
    summary: Makes a move. The same move for the same turn may be sent again, and does nothing more.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/move']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  takeback:
    summary: Undoes one move in practice, or the last two against the AI.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/takeback']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  resign:
    summary: Gives up. Before both sides have moved, it cancels the match.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/resign']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  hint:
    summary: Asks for the strongest level's move. It is refused between two people.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/hint']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/hintOk', $ref: '#/channels/ws/messages/error']
  watch:
    summary: Subscribes anyone to a match, and catches up after a reconnect.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/watch']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/watchOk', $ref: '#/channels/ws/messages/error']
  unwatch:
    summary: Ends a subscription.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/unwatch']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  ping:
    summary: Tests the connection, also before `hello`.
    action: receive
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/ping']
    reply:
      channel: { $ref: '#/channels/ws' }
      messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error']
  announce:
    summary: Tells a match's subscribers of each event in its history, in order and without gaps.
    action: send
    channel: { $ref: '#/channels/ws' }
    messages:
      - $ref: '#/channels/ws/messages/setupEvent'
      - $ref: '#/channels/ws/messages/startedEvent'
      - $ref: '#/channels/ws/messages/movedEvent'
      - $ref: '#/channels/ws/messages/rewoundEvent'
      - $ref: '#/channels/ws/messages/endedEvent'
  notify:
    summary: Sends a notice, which has no `seq` and is not stored.
    action: send
    channel: { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/clockNotice']

channels:
  ws:
    address: /ws
    messages:
      hello:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Hello' }
      create:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Create' }
      join:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Join' }
      setup:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Setup' }
      move:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Move' }
      takeback:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Takeback' }
      resign:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Resign' }
      hint:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Hint' }
      watch:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Watch' }
      unwatch:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Unwatch' }
      ping:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Ping' }
      ok:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Ok' }
      helloOk:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/HelloOk' }
      seatOk:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/SeatOk' }
      hintOk:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/HintOk' }
      watchOk:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/WatchOk' }
      error:
        correlationId: { $ref: '#/components/correlationIds/id' }
        payload: { $ref: 'messages.yaml#/Error' }
      setupEvent:
        summary: A side is due to choose its set-up.
        payload: { $ref: 'messages.yaml#/SetupEvent' }
      startedEvent:
        summary: Both sides are seated and set up, and the first clock runs.
        payload: { $ref: 'messages.yaml#/StartedEvent' }
      movedEvent:
        summary: A move was made. If it ends the match, `ended` follows.
        payload: { $ref: 'messages.yaml#/MovedEvent' }
      rewoundEvent:
        summary: Moves were taken back.
        payload: { $ref: 'messages.yaml#/RewoundEvent' }
      endedEvent:
        summary: The match is over.
        payload: { $ref: 'messages.yaml#/EndedEvent' }
      clockNotice:
        summary: The clocks changed without a move, as when a held clock is released.
        payload: { $ref: 'messages.yaml#/ClockNotice' }

components:
  correlationIds:
    id:
      location: $message.payload#/id
