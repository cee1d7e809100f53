add_subdirectory(ai)
add_subdirectory(study)
add_subdirectory(records)

daeguk_test(server
  SOURCES
    ../protocol/parse_test.cpp
    cli/settings_test.cpp
    core/core_test.cpp
    hub/ai_test.cpp
    hub/club_life_test.cpp
    hub/club.cpp
    hub/hub_test.cpp
    hub/letters_test.cpp
    hub/staleness_test.cpp
    identity/identity_test.cpp
    match/clock_test.cpp
    match/match_test.cpp
    match/offers_test.cpp
    net/net_test.cpp
    rating/glicko_test.cpp
    store/audit_test.cpp
    store/backup_test.cpp
    store/database_file_test.cpp
    store/postgres.cpp
    store/postgres_test.cpp
    store/sharing_test.cpp
    store/store_test.cpp
    store/vault.cpp
  USES daeguk_hub daeguk_routes daeguk_settings)
# These tests spend their time in the libraries, and optimising them would take longer than running them.
target_compile_options(server_test PRIVATE -O0)
