#!/bin/sh
# A UCI engine that answers a search as its argument says: it crashes, hangs, or thinks that the game is over.
while read -r command; do
  case "$command:$1" in
    uci:*) echo uciok ;;
    isready:*) echo readyok ;;
    go*:crash) exit 1 ;;
    go*:hang) sleep 600 ;;
    go*) echo 'bestmove (none)' ;;
  esac
done
