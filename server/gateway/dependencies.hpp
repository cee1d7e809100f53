// What the gateway and all below it need from outside. All of it is called on the I/O thread, and the store
// and the searcher answer only later. Tests stand in for it, and need no socket.
#pragma once

#include "server/accounts/admin_commands.hpp"
#include "server/analysis/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/metrics_sink.hpp"
#include "server/core/runtime.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/store.hpp"
#include "server/store/tournament_store.hpp"

namespace daeguk::gateway {

struct Dependencies {
  Runtime& runtime;
  store::Store& store;
  analysis::Searcher& searcher;
  identity::Random random;
  const Limits& limits;
  accounts::AdminDependencies admin;
  store::TournamentStore& tournaments;
  MetricsSink& metrics = no_metrics;
  accounts::SignInSettings sign_in;
};

}  // namespace daeguk::gateway
