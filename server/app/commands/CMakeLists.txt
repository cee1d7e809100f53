# The subcommands for operators.
daeguk_library(commands SOURCES admin.cpp backup.cpp check.cpp convert.cpp migrate.cpp
               USES daeguk_audit daeguk_core daeguk_postgres daeguk_records daeguk_settings daeguk_sqlite daeguk_transport)
