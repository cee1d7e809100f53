find_package(Threads REQUIRED)

daeguk_library(training
  SOURCES head_to_head.cpp train.cpp games.cpp targets.cpp model.cpp sample.cpp self_play.cpp config_parser.cpp
  USES daeguk_engine daeguk_rules Threads::Threads)
# Sums of floats are vectorised only if they may be reordered.
set_source_files_properties(model.cpp PROPERTIES COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-fno-math-errno")

add_executable(janggi_trainer main.cpp)
target_link_libraries(janggi_trainer PRIVATE daeguk_training)
