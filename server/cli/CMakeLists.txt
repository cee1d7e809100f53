find_package(CLI11 REQUIRED)

# The subcommands that study the rules and the AI, apart from `main` so that they build and test without CLI11.
add_library(daeguk_tools STATIC bench.cpp bench_peer.cpp calibrate.cpp perft.cpp)
target_link_libraries(daeguk_tools PUBLIC daeguk_ai daeguk_rules)

add_executable(daeguk main.cpp)
target_link_libraries(daeguk PRIVATE daeguk_tools CLI11::CLI11)
