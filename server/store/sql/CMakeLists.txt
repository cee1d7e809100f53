daeguk_library(sql
  SOURCES admin.cpp connection.cpp journal_rows.cpp db_worker.cpp matches.cpp players.cpp ranking.cpp ratings.cpp
          sql_store.cpp standings.cpp starts.cpp
  USES daeguk_core daeguk_match daeguk_rating daeguk_rules daeguk_store Threads::Threads)
