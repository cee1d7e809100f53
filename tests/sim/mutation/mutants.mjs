// The bugs that the simulation must catch. Each replaces `pattern`, which is literal text, in one source file.
// One marked `cluster` is run with several servers.
import { readFileSync } from 'node:fs';

export const MUTANTS = [
  {
    name: 'commits are not synced',
    file: 'server/store/sqlite/wal_gathering.cpp',
    pattern: 'base_of(log).xSync(log, flags)',
    replacement: '((void)flags, SQLITE_OK)',
  },
  {
    name: 'a failed COMMIT goes unnoticed',
    file: 'server/store/sql/db_worker.cpp',
    pattern: 'for (const auto& job : jobs) job->run(*db_);',
    replacement: `for (const auto& job : jobs) job->run(*db_);
      try { db_->run("COMMIT"); } catch (...) { db_->roll_back(); }
      db_->run("BEGIN");`,
  },
  {
    name: 'a failed load answers nobody',
    file: 'server/rooms/room.cpp',
    pattern: 'task.refuse(match.error());',
    replacement: '(void)task;',
  },
  {
    name: 'catching up repeats an event',
    file: 'server/rooms/subscribers.cpp',
    pattern: 'replay.seq() > late->since',
    replacement: 'replay.seq() >= late->since',
  },
  {
    name: 'a finished match can be resigned',
    file: 'server/match/decide.cpp',
    pattern: 'if (match_.phase() == Phase::over) return Refusal{Code::match_over, "the match is over"};',
    replacement: '',
  },
  {
    name: 'a voided win stays in the standings',
    file: 'server/store/sql/standings.cpp',
    pattern: 'subtract_tally(db, result, side, calendar);',
    replacement: '',
  },
  {
    name: 'an outage holds no clock',
    file: 'server/rooms/room.cpp',
    pattern: 'match_->hold(now().tick);',
    replacement: '',
  },
  {
    name: 'a move is timed when its turn in the queue comes',
    file: 'server/rooms/room.cpp',
    pattern: 'match::decide(*match_, command, task.received)',
    replacement: 'match::decide(*match_, command, now())',
  },
  {
    name: 'a flag does not wait for the lag credit',
    file: 'server/match/timeouts.cpp',
    pattern: 'allowance() + lag_allowance()',
    replacement: 'allowance()',
  },
  {
    name: 'a lag credit is not taken from the quota',
    file: 'server/match/match.cpp',
    pattern: 'seats_[to_move()].lag_quota.spend(entry.lag_credit);',
    replacement: '',
  },
  {
    name: 'a restart forgets that the AI is to move',
    file: 'server/match/decide.cpp',
    pattern: ' || ai_side == next',
    replacement: '',
  },
  {
    name: 'a seek outlives the start of another match',
    file: 'server/store/sql/starts.cpp',
    pattern: 'starts = starts + 1',
    replacement: 'starts = starts',
  },
  {
    name: 'an exclusive challenge is never withdrawn',
    file: 'server/store/sql/starts.cpp',
    pattern: 'start.withdrawn = withdraw_challenges(db, start.player);',
    replacement: '(void)withdraw_challenges;',
  },
  {
    name: 'a win on the board is stored as a resignation',
    file: 'server/match/decide.cpp',
    pattern: 'ending(after, *outcome)',
    replacement: 'ending(after, {outcome->winner, outcome->winner ? "resign" : outcome->reason})',
  },
  {
    name: 'a read can undo a ban or a rename',
    file: 'server/store/sql/db_worker.cpp',
    pattern: 'submit<Nothing>([](Connection&',
    replacement: 'return then(); submit<Nothing>([](Connection&',
  },
  {
    name: 'a move is timed when it reaches its owner',
    cluster: true,
    file: 'server/cluster/match_host.cpp',
    pattern: 'received.tick -= clocks_.age(remote->server(), message.received_at);',
    replacement: '',
  },
  {
    name: 'a flag does not wait for the other servers',
    cluster: true,
    file: 'server/cluster/presence_sync.cpp',
    pattern: 'barrier_.wait_for(bus_.servers(), std::move(then));',
    replacement: 'then();',
  },
  {
    name: 'a stall is not told to the other servers',
    cluster: true,
    file: 'server/cluster/presence_sync.cpp',
    pattern: 'bus_.broadcast(wire::encode(wire::Stalled{stall.count()}));',
    replacement: '{}',
  },
  {
    name: 'a subscription is not resumed after a failover',
    cluster: true,
    file: 'server/cluster/relay_session.cpp',
    pattern: 'send_pending(match, route->second, resume);',
    replacement: 'send_pending(match, route->second, false);',
  },
  {
    name: "a tournament is not woken by its match's end",
    file: 'server/store/sql/matches.cpp',
    pattern: 'if (header.terms.tournament) tournaments::wake(db, header.terms.tournament->tournament);',
    replacement: '',
  },
  {
    name: 'a result that ends during a decision is slept through',
    file: 'server/store/sql/tournaments.cpp',
    pattern: 'CASE version WHEN ? THEN',
    replacement: 'CASE WHEN ? >= 0 THEN',
  },
];

/** The text of a mutant's file, mutated. Throws if the file is missing or has the pattern other than once. */
export function mutatedSource({ file, pattern, replacement }) {
  const parts = readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8').split(pattern);
  if (parts.length !== 2) throw new Error(`${file} must have this once, and has it ${parts.length - 1} times: ${pattern}`);
  return parts.join(replacement);
}
