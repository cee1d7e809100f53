find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# From the bottom layer up: each may use only those before it.
add_subdirectory(core)
add_subdirectory(identity)
add_subdirectory(rating)
add_subdirectory(match)
add_subdirectory(../protocol protocol)
add_subdirectory(records)
add_subdirectory(store)
add_subdirectory(analysis)
daeguk_library(hub
  SOURCES accounts/account_service.cpp accounts/admin_commands.cpp cluster/ack_barrier.cpp cluster/cluster_router.cpp
          cluster/locator.cpp cluster/match_host.cpp cluster/messages.cpp cluster/presence_sync.cpp cluster/relay.cpp
          cluster/relay_session.cpp cluster/remote_client.cpp gateway/gateway.cpp gateway/local_router.cpp
          hub/analysis_service.cpp hub/hints.cpp hub/search_limiter.cpp lobby/lobby.cpp lobby/matchmaker.cpp
          rooms/ai_player.cpp rooms/clock_compensation.cpp rooms/courtesies.cpp rooms/room.cpp rooms/room_presence.cpp
          rooms/room_registry.cpp rooms/subscribers.cpp rooms/task.cpp session/client.cpp
  USES daeguk_analysis daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store)
add_subdirectory(api)
add_subdirectory(transport)
add_subdirectory(app)
