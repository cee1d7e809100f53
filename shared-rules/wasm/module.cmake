# Compiles this project's libraries to WebAssembly, with a C ABI. A module has no threads and no exceptions.

# daeguk_wasm_module(FILE LIBRARIES targets... SOURCES files... OPTIONS flags...) makes a module of the rules and
# their ABI, and of any further libraries and sources.
function(daeguk_wasm_module output)
  cmake_parse_arguments(ARG "" "" "LIBRARIES;SOURCES;OPTIONS" ${ARGN})
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(flags --target=wasm32-wasi -mexec-model=reactor -std=c++20 -flto -fno-exceptions -fno-rtti
            -fno-threadsafe-statics -ffp-contract=off -DNDEBUG -Wall -Wextra -Wno-missing-field-initializers
            -Wl,--strip-all "-I${PROJECT_SOURCE_DIR}" ${ARG_OPTIONS})
  if(DAEGUK_WERROR)
    list(APPEND flags -Werror)
  endif()

  find_program(DAEGUK_WASM_CXX NAMES clang++-19 clang++ DOC "A clang++ that can link for wasm32-wasi")
  if(NOT DAEGUK_WASM_CXX_WORKS)
    execute_process(COMMAND "${DAEGUK_WASM_CXX}" ${flags} "${here}/runtime.cpp" -o "${output}.probe"
                    RESULT_VARIABLE failure ERROR_VARIABLE complaint)
    if(failure)
      message(FATAL_ERROR "The browser client needs clang with its WebAssembly libraries. On Debian 12:\n"
                          "  apt install clang-19 lld-19 libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc\n"
                          "Or pass -DDAEGUK_WEB=OFF to build the server without it.\n"
                          "${DAEGUK_WASM_CXX}: ${failure}\n${complaint}")
    endif()
    set(DAEGUK_WASM_CXX_WORKS ON CACHE INTERNAL "")
  endif()

  set(sources)
  foreach(library daeguk_rules ${ARG_LIBRARIES})
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(own ${library} SOURCES)
    list(FILTER own INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM own PREPEND "${folder}/")
    list(APPEND sources ${own})
  endforeach()
  list(APPEND sources "${here}/exports.cpp" "${here}/runtime.cpp" ${ARG_SOURCES})

  # One translation unit, so that the standard library's headers are parsed once.
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" unit ${sources})
  file(CONFIGURE OUTPUT "${output}.cpp" CONTENT "${unit}" @ONLY)

  cmake_path(GET output FILENAME name)
  add_custom_command(OUTPUT "${output}"
                     COMMAND "${DAEGUK_WASM_CXX}" ${flags} -MMD -MF "${output}.d" "${output}.cpp" -o "${output}"
                     DEPENDS "${output}.cpp"
                     DEPFILE "${output}.d"
                     COMMENT "Compiling ${name}" VERBATIM)
endfunction()

# daeguk_rules_module(FILE) makes the page's module: the rules alone, as small as they can be.
function(daeguk_rules_module output)
  daeguk_wasm_module("${output}" OPTIONS -Oz)
endfunction()
