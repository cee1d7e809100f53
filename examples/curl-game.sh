#!/bin/sh
# A whole game of janggi against the AI, with curl and jq:  sh examples/curl-game.sh [URL]
set -eu
url=${1:-http://127.0.0.1:8080}
token=

# call PATH [BODY]
call() {
  answer=$(curl --silent --show-error --fail-with-body -H "Authorization: Bearer $token" ${2:+--data "$2"} "$url$1") ||
    { echo "$answer" >&2; return 1; }
  printf '%s\n' "$answer"
}
field() { printf '%s\n' "$1" | jq --raw-output "$2"; }

account=$(call /api/players "{\"nickname\":\"curl-$$\"}")
token=$(field "$account" .token)
seat=$(call /api/matches '{"game":"janggi","opponent":"ai","level":"beginner","side":"cho"}')
match=$(field "$seat" .match)
echo "match $match"

seq=0
while :; do
  # It waits for the next events. The last has the state that counts.
  poll=$(call "/api/matches/$match/events?since=$seq")
  event=$(field "$poll" '.events[-1] // empty')
  [ -n "$event" ] || continue
  seq=$(field "$event" .seq)
  case $(field "$event" '.type + " " + .state.to_move') in
    ended*) break ;;
    *cho) call "/api/matches/$match/move" "$(field "$event" '{turn: .state.turn, move: .state.legal[0]}')" >/dev/null ;;
  esac
done
field "$event" '"\(.winner) wins (\(.reason))"'
