daeguk_library(session SOURCES responder.cpp rtt_meter.cpp USES daeguk_core daeguk_match daeguk_protocol)
