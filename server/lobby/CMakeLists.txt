daeguk_library(lobby SOURCES lobby.cpp matchmaker.cpp snapshot.cpp
               USES daeguk_core daeguk_identity daeguk_match daeguk_protocol daeguk_session daeguk_store)
