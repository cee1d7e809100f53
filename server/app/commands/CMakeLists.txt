# The subcommands for operators.
daeguk_library(commands
  SOURCES admin.cpp backup.cpp check.cpp convert.cpp library.cpp migrate.cpp reading.cpp record_files.cpp suspects.cpp
  USES daeguk_accounts daeguk_audit daeguk_core daeguk_postgres daeguk_records daeguk_settings daeguk_sql daeguk_sqlite
       daeguk_study_store daeguk_suspects daeguk_transport)
