find_package(CURL 7.85 REQUIRED)

daeguk_library(http_client SOURCES http_client.cpp USES daeguk_core daeguk_rules CURL::libcurl)
