# The hub includes only the interfaces of the store and the pool, so a test can stand in for both.
daeguk_library(hub
  SOURCES advisor.cpp ai_seat.cpp analyst.cpp attendance.cpp audience.cpp catalogue.cpp client.cpp courtesies.cpp
          hints.cpp hub.cpp lobby.cpp matchmaker.cpp office.cpp own_floor.cpp reception.cpp room.cpp
          room_clock.cpp rooms.cpp task.cpp
          cluster/commons.cpp cluster/letters.cpp cluster/line.cpp cluster/locator.cpp cluster/owner.cpp
          cluster/relay.cpp cluster/rolls.cpp cluster/shared_floor.cpp cluster/stand_in.cpp
  USES daeguk_analysis daeguk_engine daeguk_core daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store)
