find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

daeguk_library(training
  SOURCES arguments.cpp files.cpp jobs.cpp pair_results.cpp
          janggi/archive.cpp janggi/config_parser.cpp janggi/games.cpp janggi/head_to_head.cpp
          janggi/measures.cpp janggi/model.cpp janggi/policy_examples.cpp janggi/sample.cpp janggi/self_play.cpp
          janggi/targets.cpp janggi/train.cpp omok/self_play.cpp
  USES daeguk_engine daeguk_puzzles daeguk_rules nlohmann_json::nlohmann_json Threads::Threads)
# Sums of floats are vectorised only if they may be reordered.
set_source_files_properties(janggi/model.cpp PROPERTIES COMPILE_OPTIONS
                            "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-fno-math-errno")

foreach(game janggi omok reverse_chess)
  add_executable(${game}_trainer ${game}/main.cpp)
  target_link_libraries(${game}_trainer PRIVATE daeguk_training)
endforeach()

add_executable(puzzle_miner puzzles/main.cpp)
target_link_libraries(puzzle_miner PRIVATE daeguk_training)
