find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(nlohmann_json 3.11 REQUIRED)

if(NOT DAEGUK_SANITIZE MATCHES "fuzzer")
  daeguk_test(fuzz_corpus SOURCES corpus_test.cpp engines.cpp messages.cpp property.cpp record_file.cpp tables.cpp
              USES daeguk_gomocup daeguk_uci daeguk_api)
  # A few dozen small inputs take less time to run than their targets would to optimise.
  target_compile_options(fuzz_corpus_test PRIVATE -O0)
  return()
endif()

add_library(fuzz_property STATIC property.cpp)
target_include_directories(fuzz_property PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_property PUBLIC nlohmann_json::nlohmann_json)

# daeguk_fuzzer(NAME FUNCTION SOURCES files... USES targets...) makes the libFuzzer program fuzz_NAME.
function(daeguk_fuzzer name function)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(fuzz_${name} entry.cpp ${ARG_SOURCES})
  target_compile_definitions(fuzz_${name} PRIVATE DAEGUK_FUZZ_TARGET=${function})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_property ${ARG_USES})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

# Two files of daeguk_api, which would bring the store with it.
set(api "${PROJECT_SOURCE_DIR}/server/api")
daeguk_fuzzer(messages messages SOURCES messages.cpp "${api}/address.cpp" "${api}/http.cpp"
              USES daeguk_protocol Boost::url)
daeguk_fuzzer(positions positions SOURCES tables.cpp USES daeguk_rules)
daeguk_fuzzer(moves moves SOURCES tables.cpp USES daeguk_rules)
add_library(fuzz_record_file OBJECT record_file.cpp)
target_link_libraries(fuzz_record_file PUBLIC daeguk_records fuzz_property)
foreach(format gib pgn sgf psq rif)
  daeguk_fuzzer(${format} record_file USES fuzz_record_file)
endforeach()
daeguk_fuzzer(uci engines SOURCES engines.cpp USES daeguk_gomocup daeguk_uci)
