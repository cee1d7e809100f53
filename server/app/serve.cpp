#include "server/app/serve.hpp"

#include <filesystem>
#include <iostream>
#include <optional>

#include "server/accounts/admin_commands.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/http_play.hpp"
#include "server/api/tournament_cache.hpp"
#include "server/api/uploads.hpp"
#include "server/app/log.hpp"
#include "server/app/metrics.hpp"
#include "server/app/page.hpp"
#include "server/cluster/cluster_router.hpp"
#include "server/cluster/postgres/postgres_store.hpp"
#include "server/core/process.hpp"
#include "server/gateway/dependencies.hpp"
#include "server/gateway/gateway.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/store/study/study_store.hpp"
#include "server/study/background_miner.hpp"
#include "server/study/match_indexer.hpp"
#include "server/transport/admin_socket.hpp"
#include "server/transport/listener.hpp"

namespace daeguk::app {
namespace {

std::unique_ptr<transport::AdminSocket> open_admin_socket(const Settings& settings,
                                                          transport::EventLoop& loop,
                                                          gateway::Gateway& gateway) {
  if (settings.admin_path().empty()) return nullptr;
  try {
    return std::make_unique<transport::AdminSocket>(loop, gateway, settings.admin_path());
  } catch (const std::runtime_error& error) {
    // Some file systems hold no sockets, and that is no reason not to serve unless one was asked for.
    if (!settings.admin_socket.empty()) throw;
    log_warning({error.what()});
    return nullptr;
  }
}

// The store, and what only a shared one has.
struct Storage {
  std::unique_ptr<store::SqlStore> store;
  cluster::PostgresStore* shared = nullptr;
  std::string location;
};

Storage open_storage(const Settings& settings, const store::Calendar& calendar, Utc now,
                     const store::Hooks& hooks) {
  if (!settings.on_postgres()) {
    return {std::make_unique<store::SqliteStore>(settings.db, calendar, settings.limits, now, hooks), nullptr,
            std::filesystem::absolute(settings.db)};
  }
  const cluster::Node node{store::postgres::Url(settings.db),
                           "daeguk " + identity::new_token(identity::secure_random)};
  auto store = std::make_unique<cluster::PostgresStore>(node, calendar, settings.limits, now, hooks);
  cluster::PostgresStore* shared = store.get();
  return {std::move(store), shared, node.url.shown()};
}

// Null for a server on its own.
gateway::RouterFactory router_for(const Storage& storage, transport::Listener& listener) {
  if (storage.shared == nullptr) return nullptr;
  return [&shared = *storage.shared, &listener](const gateway::RouterWiring& wiring) {
    return std::make_unique<cluster::ClusterRouter>(wiring, shared.bus(), shared,
                                                    [&listener] { listener.close_websockets(); });
  };
}

// The library, the puzzles and the shared studies, with the work that keeps them up to date.
struct Study {
  Study(const Settings& settings, store::Workers workers, const store::Calendar& calendar, TimerQueue& timers,
        const study::BackgroundMiner::Post& post)
      : library(workers, calendar),
        puzzles(workers, calendar),
        studies(workers, settings.limits),
        shares(settings.limits.client.studies_per_hour, std::chrono::hours(1)),
        indexer(library, timers) {
    if (settings.mine_puzzles) miner.emplace(puzzles, timers, post);
  }

  store::LibraryStore library;
  store::PuzzleStore puzzles;
  store::StudyStore studies;
  RateLimiter shares;
  study::MatchIndexer indexer;
  std::optional<study::BackgroundMiner> miner;
};

void announce(const Settings& settings, const Storage& storage, const transport::Listener& listener) {
  const bool needs_brackets = settings.host.find(':') != std::string::npos;
  const std::string host = needs_brackets ? '[' + settings.host + ']' : settings.host;
  const std::string port = std::to_string(listener.port());
  log_info({"matches and the ranking are kept in ", storage.location});
  if (listener.loopback_only())
    log_info({"only this machine can connect; to let other devices in, add --listen 0.0.0.0:", port});
  if (!settings.rate_limits) log_warning({"the limits for each client are off"});
  std::cout << "listening on " << (settings.tls() ? "https://" : "http://") << host << ':' << port << '\n'
            << std::flush;
}

void reload_certificate(const Settings& settings, transport::Listener& listener) {
  if (!settings.tls()) return;
  try {
    listener.secure({settings.tls_cert, settings.tls_key});
    log_info({"reloaded the certificate ", settings.tls_cert});
  } catch (const std::runtime_error& error) {
    log_error({error.what(), "; the old certificate stays in use"});
  }
}

void serve(const Settings& settings) {
  Metrics metrics;
  const auto report = [](const std::string& fault) { log_error({fault}); };
  transport::EventLoop loop(report);
  const auto post = [&loop](std::function<void()> work) { loop.post(std::move(work)); };

  // All that can be wrong with the settings comes before the database, so that a failed start leaves no file
  // behind.
  api::StaticFiles page = read_page(settings);
  const store::Calendar calendar(settings.timezone);
  transport::Listener listener(loop, settings.host, settings.port);
  if (settings.tls()) listener.secure({settings.tls_cert, settings.tls_key});
  const store::Hooks hooks{
      .post = post,
      .report = report,
      .committed = [&](auto took) { metrics.committed(took); },
      .log_info = [](const std::string& news) { log_info({news}); },
      .run_in_turn = [&](const std::string& reader,
                         std::function<void()> work) { loop.scheduler().run(reader, std::move(work)); }};
  const Storage storage = open_storage(settings, calendar, loop.now().utc, hooks);
  store::SqlStore& store = *storage.store;
  analysis::SearchPool pool(settings.pool, post);
  api::Uploads uploads(settings.limits, post);
  const accounts::AdminDependencies for_admin{store, hooks.log_info,
                                              settings.on_postgres() ? settings.db : storage.location};
  gateway::Gateway gateway({loop, store, pool, identity::secure_random, settings.limits, for_admin, store,
                            metrics, settings.sign_in},
                           settings.defaults, router_for(storage, listener));
  if (storage.shared != nullptr)
    storage.shared->follow_outbox([&](const auto& event) { gateway.player_changed(event); });
  const auto admin = open_admin_socket(settings, loop, gateway);

  api::HttpPlay play(gateway, loop, settings.limits);
  std::optional<webhooks::WebhookSender> webhooks;
  if (settings.limits.queue_webhooks) {
    webhooks.emplace(settings.webhook,
                     webhooks::WebhookSender::Wiring{store, gateway.timers(), settings.limits, post,
                                                     [](const std::string& why) { log_warning({why}); }});
  }
  const auto metrics_text = [&] {
    return metrics.text({listener.connections(), gateway.matches_in_memory(), pool.waiting(),
                         gateway.players_online(),
                         [&](const rules::GameType& game) { return gateway.matches_in_play(game); }});
  };
  std::optional<api::BackgroundWorker> background(post);
  api::TournamentCache tournament_cache;
  Study study(settings, store.workers(), calendar, gateway.timers(), post);
  const api::ApiContext context{gateway.analysis(),
                                settings.defaults,
                                store,
                                loop,
                                settings.limits,
                                std::move(page),
                                metrics_text,
                                calendar,
                                uploads,
                                metrics,
                                gateway,
                                play,
                                *background,
                                store,
                                tournament_cache,
                                study.library,
                                study.puzzles,
                                study.studies,
                                study.shares,
                                settings.api_key};
  listener.open(gateway, context, settings.proxies);
  announce(settings, storage, listener);
  const auto terminate = [&] {
    log_info({"stopping; unfinished matches go on ",
              storage.shared != nullptr ? "with any other server" : "at the next start"});
    gateway.prepare_to_stop();
    const auto stop = [&] { loop.stop(); };
    listener.close([&, stop] { storage.shared != nullptr ? storage.shared->hand_over(stop) : stop(); });
  };
  loop.run({.time = [&] { gateway.run_timers(); },
            .hang_up = [&] { reload_certificate(settings, listener); },
            .terminate = terminate,
            .lag = [&](Millis lag) { metrics.event_loop_lagged(lag); }});
  background.reset();  // Its work reads the context.
}

}  // namespace

int run_serve(const Settings& settings) {
  open_log(settings.log_level, settings.log_format);
  prepare_process();
  try {
    serve(settings);
    return 0;
  } catch (const std::exception& error) {
    if (settings.log_format != "json" || settings.log_level == "off") throw;
    log_error({error.what()});  // Whoever reads JSON logs can read nothing else.
    return 1;
  }
}

}  // namespace daeguk::app
