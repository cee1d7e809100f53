asyncapi: 3.0.0
info:
  title: Daeguk matches
  version: '1'
  description: |
    Board-game matches over a WebSocket, described from the server's side.
    docs/client-authors/websocket-protocol.md is the manual.

    Each text frame holds one JSON object. A request gets exactly one reply with its `id`, before any event that it
    causes. Both ends ignore unknown fields, and the server reads null in an optional field as its absence (but for
    `clock`). A client must tolerate unknown event types, reasons and codes.
defaultContentType: application/json

servers:
  local:
    host: 127.0.0.1:8080
    protocol: ws

channels:
  ws:
    address: /ws
    messages:
      hello:
        payload: { $ref: 'requests.yaml#/Hello' }
        correlationId: &id { location: '$message.payload#/id' }
      create: { payload: { $ref: 'requests.yaml#/Create' }, correlationId: *id }
      join: { payload: { $ref: 'requests.yaml#/Join' }, correlationId: *id }
      setup: { payload: { $ref: 'requests.yaml#/Setup' }, correlationId: *id }
      move: { payload: { $ref: 'requests.yaml#/Move' }, correlationId: *id }
      takeback: { payload: { $ref: 'requests.yaml#/Takeback' }, correlationId: *id }
      resign: { payload: { $ref: 'requests.yaml#/Resign' }, correlationId: *id }
      abort: { payload: { $ref: 'requests.yaml#/Abort' }, correlationId: *id }
      hint: { payload: { $ref: 'requests.yaml#/Hint' }, correlationId: *id }
      watch: { payload: { $ref: 'requests.yaml#/Watch' }, correlationId: *id }
      unwatch: { payload: { $ref: 'requests.yaml#/Unwatch' }, correlationId: *id }
      ping: { payload: { $ref: 'requests.yaml#/Ping' }, correlationId: *id }
      lobby: { payload: { $ref: 'requests.yaml#/Lobby' }, correlationId: *id }
      leave-lobby: { payload: { $ref: 'requests.yaml#/LeaveLobby' }, correlationId: *id }
      seek: { payload: { $ref: 'requests.yaml#/Seek' }, correlationId: *id }
      unseek: { payload: { $ref: 'requests.yaml#/Unseek' }, correlationId: *id }
      draw: { payload: { $ref: 'requests.yaml#/Draw' }, correlationId: *id }
      accept: { payload: { $ref: 'requests.yaml#/Accept' }, correlationId: *id }
      decline: { payload: { $ref: 'requests.yaml#/Decline' }, correlationId: *id }
      rematch: { payload: { $ref: 'requests.yaml#/Rematch' }, correlationId: *id }
      claim: { payload: { $ref: 'requests.yaml#/Claim' }, correlationId: *id }
      greet: { payload: { $ref: 'requests.yaml#/Greet' }, correlationId: *id }
      recovery-code: { payload: { $ref: 'requests.yaml#/RecoveryCode' }, correlationId: *id }
      rename: { payload: { $ref: 'requests.yaml#/Rename' }, correlationId: *id }
      delete-nickname: { payload: { $ref: 'requests.yaml#/DeleteNickname' }, correlationId: *id }
      sign-out: { payload: { $ref: 'requests.yaml#/SignOut' }, correlationId: *id }
      become-bot: { payload: { $ref: 'requests.yaml#/BecomeBot' }, correlationId: *id }
      create-tournament: { payload: { $ref: 'tournaments.yaml#/CreateTournament' }, correlationId: *id }
      join-tournament: { payload: { $ref: 'tournaments.yaml#/JoinTournament' }, correlationId: *id }
      leave-tournament: { payload: { $ref: 'tournaments.yaml#/LeaveTournament' }, correlationId: *id }
      next-round: { payload: { $ref: 'tournaments.yaml#/NextRound' }, correlationId: *id }
      enter-result: { payload: { $ref: 'tournaments.yaml#/EnterResult' }, correlationId: *id }
      remove-player: { payload: { $ref: 'tournaments.yaml#/RemovePlayer' }, correlationId: *id }
      end-tournament: { payload: { $ref: 'tournaments.yaml#/EndTournament' }, correlationId: *id }

      ok: { payload: { $ref: 'replies.yaml#/Ok' }, correlationId: *id }
      helloOk: { payload: { $ref: 'replies.yaml#/HelloOk' }, correlationId: *id }
      seatOk: { payload: { $ref: 'replies.yaml#/SeatOk' }, correlationId: *id }
      pingOk: { payload: { $ref: 'replies.yaml#/PingOk' }, correlationId: *id }
      hintOk: { payload: { $ref: 'replies.yaml#/HintOk' }, correlationId: *id }
      watchOk: { payload: { $ref: 'replies.yaml#/WatchOk' }, correlationId: *id }
      lobbyOk: { payload: { $ref: 'replies.yaml#/LobbyOk' }, correlationId: *id }
      seekOk: { payload: { $ref: 'replies.yaml#/SeekOk' }, correlationId: *id }
      createTournamentOk: { payload: { $ref: 'tournaments.yaml#/CreateTournamentOk' }, correlationId: *id }
      tournamentOk: { payload: { $ref: 'tournaments.yaml#/TournamentOk' }, correlationId: *id }
      rematchOk: { payload: { $ref: 'replies.yaml#/RematchOk' }, correlationId: *id }
      recoveryCodeOk: { payload: { $ref: 'replies.yaml#/RecoveryCodeOk' }, correlationId: *id }
      renameOk: { payload: { $ref: 'replies.yaml#/RenameOk' }, correlationId: *id }
      error: { payload: { $ref: 'replies.yaml#/Error' }, correlationId: *id }

      setupEvent:
        summary: A side is due to choose its set-up.
        payload: { $ref: 'events.yaml#/SetupEvent' }
      startedEvent:
        summary: Both sides are seated and set up, and the first clock runs.
        payload: { $ref: 'events.yaml#/StartedEvent' }
      movedEvent:
        summary: A move was made. If it ends the match, `ended` follows.
        payload: { $ref: 'events.yaml#/MovedEvent' }
      rewoundEvent:
        summary: Moves were taken back.
        payload: { $ref: 'events.yaml#/RewoundEvent' }
      offeredEvent:
        summary: A side offered a takeback or a draw.
        payload: { $ref: 'events.yaml#/OfferedEvent' }
      declinedEvent:
        summary: A side turned an offer down, or withdrew its own.
        payload: { $ref: 'events.yaml#/DeclinedEvent' }
      endedEvent:
        summary: The match is over.
        payload: { $ref: 'events.yaml#/EndedEvent' }

      clockNotice:
        summary: The clocks changed without a move, as when a held clock is released.
        payload: { $ref: 'notices.yaml#/ClockNotice' }
      presenceNotice:
        summary: A player or a watcher came or went. At most one a second.
        payload: { $ref: 'notices.yaml#/PresenceNotice' }
      greetingNotice:
        summary: A side sent a greeting.
        payload: { $ref: 'notices.yaml#/GreetingNotice' }
      rematchNotice:
        summary: A side offered or declined a rematch.
        payload: { $ref: 'notices.yaml#/RematchNotice' }
      lobbyNotice:
        summary: The lobby changed. At most one a second.
        payload: { $ref: 'notices.yaml#/LobbyNotice' }
      lobbyChangesNotice:
        summary: The same, for a client that asked for `changes`.
        payload: { $ref: 'notices.yaml#/LobbyChangesNotice' }
      pairedNotice:
        summary: A seek or a rematch offer led to a match, and this connection is subscribed to it.
        payload: { $ref: 'notices.yaml#/PairedNotice' }
      unpairedNotice:
        summary: A seek ended with no match.
        payload: { $ref: 'notices.yaml#/UnpairedNotice' }
      matchStartedNotice:
        summary: One of the player's matches against a person has begun, and this connection is not subscribed to it.
        payload: { $ref: 'notices.yaml#/MatchStartedNotice' }
      invitedNotice:
        summary: The player is challenged by name. Those that stand are sent again after each `hello`.
        payload: { $ref: 'notices.yaml#/InvitedNotice' }
      invitationEndedNotice:
        summary: That challenge has been taken, declined or withdrawn.
        payload: { $ref: 'notices.yaml#/InvitationEndedNotice' }
      renamedNotice:
        summary: The player's nickname changed.
        payload: { $ref: 'notices.yaml#/RenamedNotice' }
      signedOutNotice:
        summary: The connection can only watch, until another `hello`.
        payload: { $ref: 'notices.yaml#/SignedOutNotice' }
      stoppingNotice:
        summary: The server is stopping, and closes the connection next.
        payload: { $ref: 'notices.yaml#/StoppingNotice' }

operations:
  hello:
    summary: Claims a nickname, returns with a token, or with neither only watches. It comes first.
    action: receive
    channel: &ws { $ref: '#/channels/ws' }
    messages: [$ref: '#/channels/ws/messages/hello']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/helloOk', $ref: '#/channels/ws/messages/error'] }
  create:
    summary: Opens a match and subscribes to it.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/create']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/seatOk', $ref: '#/channels/ws/messages/error'] }
  join:
    summary: Takes the free seat and subscribes. A seated player gets the same seat back.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/join']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/seatOk', $ref: '#/channels/ws/messages/error'] }
  setup:
    summary: Chooses a set-up, when a `setup` event says that one's side is due.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/setup']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  move:
    summary: Makes a move. The same move for the same turn may be sent again, and does nothing more.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/move']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  takeback:
    summary: Undoes a move in practice, or a pair against the AI. Between two people it is an offer.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/takeback']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  resign:
    summary: Gives up. Before both sides have moved, it cancels the match.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/resign']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  abort:
    summary: Cancels a match in which both sides have not yet moved. Later it is `not-allowed`.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/abort']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  hint:
    summary: Asks for the strongest level's move. It is refused between two people.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/hint']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/hintOk', $ref: '#/channels/ws/messages/error'] }
  watch:
    summary: Subscribes anyone to a match, and catches up after a reconnect.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/watch']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/watchOk', $ref: '#/channels/ws/messages/error'] }
  unwatch:
    summary: Ends a subscription.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/unwatch']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  ping:
    summary: Tests the connection, also before `hello`.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/ping']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/pingOk', $ref: '#/channels/ws/messages/error'] }
  lobby:
    summary: Gives one game's lobby, and subscribes to it in place of any other.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/lobby']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/lobbyOk', $ref: '#/channels/ws/messages/error'] }
  leave-lobby:
    summary: Ends the subscription to a lobby.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/leave-lobby']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  seek:
    summary: Waits for an opponent of about one's rating, in place of any earlier seek.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/seek']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/seekOk', $ref: '#/channels/ws/messages/error'] }
  unseek:
    summary: Ends a seek. If its match was already being stored, the reply is `not-allowed`, after `paired`.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/unseek']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  draw:
    summary: Offers a draw, or accepts the opponent's offer of one.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/draw']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  accept:
    summary: Accepts the opponent's offer.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/accept']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  decline:
    summary: Turns an offer down, or withdraws one's own.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/decline']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  rematch:
    summary: Offers or accepts another match on the same terms, with sides swapped.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/rematch']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/rematchOk', $ref: '#/channels/ws/messages/error'] }
  claim:
    summary: Ends a match whose opponent is on move, and has been gone for long enough.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/claim']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  greet:
    summary: Sends one of the fixed greetings.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/greet']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  recovery-code:
    summary: Makes a code that signs in on another device, in place of any before it.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/recovery-code']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/recoveryCodeOk', $ref: '#/channels/ws/messages/error'] }
  rename:
    summary: Changes the nickname, in past matches too.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/rename']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/renameOk', $ref: '#/channels/ws/messages/error'] }
  delete-nickname:
    summary: Frees the nickname. Its matches stay, without it.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/delete-nickname']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  sign-out:
    summary: Ends this connection's token, and signs out every connection that used it.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/sign-out']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  become-bot:
    summary: Makes the account a bot for good. It must never have sat in a match.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/become-bot']
    reply: { channel: *ws, messages: [$ref: '#/channels/ws/messages/ok', $ref: '#/channels/ws/messages/error'] }
  create-tournament:
    summary: Makes a tournament, with the caller as its organiser.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/create-tournament']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/createTournamentOk', $ref: '#/channels/ws/messages/error']
  join-tournament:
    summary: Enters the caller, from the next round on.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/join-tournament']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  leave-tournament:
    summary: Withdraws the caller from the later rounds. Their match in this one goes on.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/leave-tournament']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  next-round:
    summary: The organiser's. Begins the first round or the next, or ends the tournament if no pairing is left.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/next-round']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  enter-result:
    summary: The organiser's. Sets or corrects a board's result, and aborts its match if that is still in play.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/enter-result']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  remove-player:
    summary: The organiser's. The player forfeits an unfinished board, and cannot join again.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/remove-player']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  end-tournament:
    summary: The organiser's. Ends it before its first round, or between two.
    action: receive
    channel: *ws
    messages: [$ref: '#/channels/ws/messages/end-tournament']
    reply:
      channel: *ws
      messages: [$ref: '#/channels/ws/messages/tournamentOk', $ref: '#/channels/ws/messages/error']
  announce:
    summary: Tells a match's subscribers of each event in its history, in order and without gaps.
    action: send
    channel: *ws
    messages:
      - $ref: '#/channels/ws/messages/setupEvent'
      - $ref: '#/channels/ws/messages/startedEvent'
      - $ref: '#/channels/ws/messages/movedEvent'
      - $ref: '#/channels/ws/messages/rewoundEvent'
      - $ref: '#/channels/ws/messages/offeredEvent'
      - $ref: '#/channels/ws/messages/declinedEvent'
      - $ref: '#/channels/ws/messages/endedEvent'
  notify:
    summary: Sends a notice, which has no `seq` and is not stored.
    action: send
    channel: *ws
    messages:
      - $ref: '#/channels/ws/messages/clockNotice'
      - $ref: '#/channels/ws/messages/presenceNotice'
      - $ref: '#/channels/ws/messages/greetingNotice'
      - $ref: '#/channels/ws/messages/rematchNotice'
      - $ref: '#/channels/ws/messages/lobbyNotice'
      - $ref: '#/channels/ws/messages/lobbyChangesNotice'
      - $ref: '#/channels/ws/messages/pairedNotice'
      - $ref: '#/channels/ws/messages/unpairedNotice'
      - $ref: '#/channels/ws/messages/matchStartedNotice'
      - $ref: '#/channels/ws/messages/invitedNotice'
      - $ref: '#/channels/ws/messages/invitationEndedNotice'
      - $ref: '#/channels/ws/messages/renamedNotice'
      - $ref: '#/channels/ws/messages/signedOutNotice'
      - $ref: '#/channels/ws/messages/stoppingNotice'
