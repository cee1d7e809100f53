find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

# The subcommands that study the rules and the AI, apart from `main` so that they build and test without CLI11.
add_library(daeguk_tools STATIC bench.cpp bench_levels.cpp bench_peer.cpp calibrate.cpp engine.cpp perft.cpp solve.cpp)
target_link_libraries(daeguk_tools PUBLIC daeguk_ai daeguk_engines daeguk_rules)

# What `daeguk engine` speaks, on any pair of streams.
add_library(daeguk_engines STATIC gomocup.cpp uci/board.cpp uci/parse.cpp uci/session.cpp uci/thinking.cpp
                                  uci/time_plan.cpp)
target_link_libraries(daeguk_engines PUBLIC daeguk_ai daeguk_core daeguk_rules)

add_library(daeguk_convert STATIC convert.cpp)
target_link_libraries(daeguk_convert PUBLIC daeguk_records)

add_library(daeguk_settings STATIC settings.cpp settings_table.cpp)
target_link_libraries(daeguk_settings PUBLIC daeguk_ai daeguk_hub daeguk_routes PRIVATE tomlplusplus::tomlplusplus)

add_executable(daeguk admin.cpp backup.cpp check.cpp load.cpp load_match.cpp log.cpp main.cpp metrics.cpp migrate.cpp
                      serve.cpp)
target_link_libraries(daeguk PRIVATE daeguk_net daeguk_settings daeguk_store daeguk_tools daeguk_web CLI11::CLI11
                                     daeguk_convert nlohmann_json::nlohmann_json PkgConfig::prometheus spdlog::spdlog)
target_compile_definitions(daeguk PRIVATE DAEGUK_VERSION="${PROJECT_VERSION}")
