daeguk_library(cluster
  SOURCES ack_barrier.cpp clock_sync.cpp cluster_match_creator.cpp cluster_router.cpp failover.cpp lobby_sync.cpp
          locator.cpp match_host.cpp messages.cpp presence_sync.cpp relay.cpp relay_session.cpp remote_client.cpp
  USES daeguk_core daeguk_gateway daeguk_lobby daeguk_match daeguk_protocol daeguk_session daeguk_store)

add_subdirectory(postgres)
