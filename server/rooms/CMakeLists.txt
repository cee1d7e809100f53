daeguk_library(rooms
  SOURCES acknowledge.cpp ai_player.cpp clock_compensation.cpp eviction.cpp greetings.cpp notice_request.cpp
          rematch_offers.cpp room.cpp room_presence.cpp room_registry.cpp subscribers.cpp task.cpp watch.cpp
  USES daeguk_analysis daeguk_core daeguk_identity daeguk_lobby daeguk_match daeguk_protocol daeguk_session daeguk_store)
