add_subdirectory(records)
add_subdirectory(suspects)

# `pool` and `store` are programs of their own, which are all that the ThreadSanitizer build has to compile.
daeguk_test(pool
  SOURCES analysis/pondering_test.cpp analysis/pool_test.cpp app/uci_threads_test.cpp
          app/uci_time_test.cpp
  USES daeguk_analysis daeguk_uci)

daeguk_test(store
  SOURCES cluster/postgres_store_test.cpp store/backup_test.cpp store/database_file_test.cpp
          store/postgres.cpp store/postgres_test.cpp store/pruning_test.cpp store/short_wins_test.cpp
          store/store_fixture.cpp store/store_test.cpp
  USES daeguk_audit daeguk_cluster_postgres daeguk_sqlite)

daeguk_test(tournament SOURCES tournament/properties_test.cpp tournament/tournament_test.cpp USES daeguk_tournament)

daeguk_test(server
  SOURCES
    ../protocol/parse_test.cpp
    api/api_test.cpp
    app/settings_test.cpp
    cluster/clock_sync_test.cpp
    cluster/messages_test.cpp
    cluster/ordering_test.cpp
    core/core_test.cpp
    core/fair_queue_test.cpp
    core/scheduling_test.cpp
    core/timer_queue_test.cpp
    gateway/accounts_test.cpp
    gateway/admin_test.cpp
    gateway/ai_test.cpp
    gateway/correspondence_test.cpp
    gateway/fairness_test.cpp
    gateway/gateway_fixture.cpp
    gateway/lag_test.cpp
    gateway/lobby_test.cpp
    gateway/opponents_test.cpp
    gateway/reserved_names_test.cpp
    gateway/room_test.cpp
    gateway/seats_test.cpp
    gateway/sign_out_test.cpp
    gateway/staleness_test.cpp
    gateway/tournament_test.cpp
    identity/identity_test.cpp
    identity/signatures_test.cpp
    match/clock_test.cpp
    match/counting_test.cpp
    match/match_test.cpp
    match/offers_test.cpp
    rating/glicko_test.cpp
    store/audit_test.cpp
    store/postgres.cpp
    store/store_fixture.cpp
  USES daeguk_api daeguk_audit daeguk_cluster_postgres daeguk_gateway daeguk_settings daeguk_sqlite
       daeguk_webhooks)
# These tests spend their time in the libraries, and optimising them would take longer than running them.
target_compile_options(server_test PRIVATE -O0)
target_compile_options(store_test PRIVATE -O0)
