# The hub includes only the interfaces of the store and the pool, so a test can stand in for both.
daeguk_library(hub
  SOURCES advisor.cpp ai_seat.cpp analyst.cpp
          audience.cpp catalogue.cpp client.cpp hints.cpp hub.cpp reception.cpp room.cpp
          rooms.cpp
  USES daeguk_ai daeguk_core daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store)
