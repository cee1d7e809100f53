daeguk_library(rules
  SOURCES json_writer.cpp registry.cpp
          janggi/endings.cpp janggi/game.cpp janggi/geometry.cpp janggi/moves.cpp janggi/notation.cpp
          janggi/objections.cpp janggi/perft.cpp janggi/position.cpp janggi/setups.cpp janggi/type.cpp)
