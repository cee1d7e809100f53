find_package(nlohmann_json REQUIRED)

# The subcommands that measure the rules, the engines and a server.
daeguk_library(tools
  SOURCES bench.cpp bench_levels.cpp calibrate.cpp engine.cpp load.cpp load_match.cpp perft.cpp solve.cpp
  USES daeguk_bot daeguk_core daeguk_engine daeguk_gomocup daeguk_identity daeguk_rules daeguk_transport daeguk_uci
       nlohmann_json::nlohmann_json)
