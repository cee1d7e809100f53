daeguk_library(ai
  SOURCES minds.cpp pool.cpp registry.cpp review.cpp
          alkkagi/aim.cpp alkkagi/engine.cpp alkkagi/planner.cpp
          janggi/engine.cpp janggi/evaluation.cpp janggi/parallel.cpp janggi/search.cpp janggi/solver.cpp
          janggi/variant.cpp
          omok/engine.cpp omok/field.cpp omok/master.cpp omok/search.cpp omok/shapes.cpp omok/tactics.cpp
          omok/threats.cpp omok/worth.cpp
          reverse_chess/engine.cpp reverse_chess/player.cpp reverse_chess/search.cpp
  USES daeguk_core daeguk_rules Threads::Threads)
