daeguk_library(rules
  SOURCES fen.cpp json_writer.cpp registry.cpp
          alkkagi/game.cpp alkkagi/motion.cpp alkkagi/notation.cpp alkkagi/physics.cpp alkkagi/type.cpp
          janggi/endings.cpp janggi/game.cpp janggi/geometry.cpp janggi/moves.cpp janggi/notation.cpp
          janggi/objections.cpp janggi/openings.cpp janggi/perft.cpp janggi/position.cpp janggi/setups.cpp
          janggi/type.cpp
          omok/game.cpp omok/notation.cpp omok/rule_set.cpp omok/type.cpp
          reverse_chess/game.cpp reverse_chess/geometry.cpp reverse_chess/moves.cpp reverse_chess/notation.cpp
          reverse_chess/objections.cpp reverse_chess/position.cpp reverse_chess/type.cpp)
# A fused multiply-add rounds once where WebAssembly rounds twice, and stored shots must replay to the bit.
# It is public because the headers hold arithmetic too.
target_compile_options(daeguk_rules PUBLIC -ffp-contract=off)
target_compile_features(daeguk_rules PUBLIC cxx_std_20)

# Its name in other projects, whether they find it installed or build it themselves.
add_library(daeguk::rules ALIAS daeguk_rules)
set_target_properties(daeguk_rules PROPERTIES EXPORT_NAME rules)
