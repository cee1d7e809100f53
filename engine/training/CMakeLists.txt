find_package(Threads REQUIRED)

daeguk_library(training
  SOURCES duel.cpp fit.cpp games.cpp lessons.cpp model.cpp sample.cpp self_play.cpp skills.cpp
  USES daeguk_engine daeguk_rules Threads::Threads)
# Sums of floats are vectorised only if they may be reordered.
set_source_files_properties(model.cpp PROPERTIES COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-fno-math-errno")

add_executable(janggi_trainer main.cpp)
target_link_libraries(janggi_trainer PRIVATE daeguk_training)
