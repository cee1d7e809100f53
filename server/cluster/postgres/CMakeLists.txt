find_package(OpenSSL REQUIRED COMPONENTS Crypto)

daeguk_library(cluster_postgres
  SOURCES lease_keeper.cpp leases.cpp notify_transport.cpp postgres_bus.cpp postgres_store.cpp rolling_upgrade.cpp
  USES daeguk_cluster daeguk_core daeguk_postgres daeguk_sql daeguk_store OpenSSL::Crypto)
