# The hub includes only the interfaces of the store and the pool, so a test can stand in for both.
daeguk_library(hub
  SOURCES search_limiter.cpp ai_player.cpp analysis_service.cpp room_presence.cpp subscribers.cpp resolve.cpp client.cpp courtesies.cpp
          hints.cpp gateway.cpp lobby.cpp matchmaker.cpp admin_commands.cpp local_router.cpp account_service.cpp room.cpp
          clock_compensation.cpp room_registry.cpp task.cpp
          cluster/presence_sync.cpp cluster/messages.cpp cluster/relay_session.cpp cluster/locator.cpp cluster/match_host.cpp
          cluster/relay.cpp cluster/ack_barrier.cpp cluster/cluster_router.cpp cluster/remote_client.cpp
  USES daeguk_analysis daeguk_engine daeguk_core daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store)
