daeguk_library(sql
  SOURCES admin.cpp connection.cpp db_worker.cpp feed.cpp history.cpp invitations.cpp journal_rows.cpp level_ratings.cpp
          match_rows.cpp matches.cpp players.cpp ranking.cpp ratings.cpp sql_store.cpp standings.cpp starts.cpp
          tournament_rows.cpp tournaments.cpp
  USES daeguk_core daeguk_match daeguk_rating daeguk_rules daeguk_store daeguk_tournament Threads::Threads)
