find_package(Threads REQUIRED)

# Janggi's network, as a C++ string literal.
set(network "${CMAKE_CURRENT_SOURCE_DIR}/janggi/network.bin")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
file(READ "${network}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(CONFIGURE OUTPUT janggi_network.inc CONTENT "\"@bytes@\"sv\n" @ONLY)

daeguk_library(engine
  SOURCES registry.cpp review.cpp
          alkkagi/aim.cpp alkkagi/engine.cpp alkkagi/planner.cpp
          janggi/engine.cpp janggi/evaluation.cpp janggi/kernels.cpp janggi/network.cpp janggi/parallel.cpp
          janggi/picker.cpp janggi/places.cpp janggi/player.cpp janggi/root.cpp janggi/search.cpp
          janggi/selective.cpp janggi/solver.cpp janggi/tactics.cpp janggi/variant.cpp
          omok/engine.cpp omok/field.cpp omok/master.cpp omok/search.cpp omok/shapes.cpp omok/tactics.cpp
          omok/threats.cpp omok/worth.cpp
          reverse_chess/engine.cpp reverse_chess/player.cpp reverse_chess/search.cpp
  USES daeguk_rules Threads::Threads)
target_include_directories(daeguk_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(daeguk_engine PRIVATE -Wno-overlength-strings)
