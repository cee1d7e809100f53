daeguk_library(session SOURCES responder.cpp USES daeguk_core daeguk_match daeguk_protocol)
