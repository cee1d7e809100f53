# daeguk_rules_module(FILE) compiles the sources of daeguk_rules, with the C ABI beside this file, to WebAssembly.

function(daeguk_rules_module output)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(flags --target=wasm32-wasi -mexec-model=reactor -std=c++20 -Oz -flto -fno-exceptions -fno-rtti
            -fno-threadsafe-statics -ffp-contract=off -DNDEBUG -Wall -Wextra -Wno-missing-field-initializers
            -Wl,--strip-all "-I${PROJECT_SOURCE_DIR}")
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

  get_target_property(folder daeguk_rules SOURCE_DIR)
  get_target_property(sources daeguk_rules SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(APPEND sources "${here}/exports.cpp" "${here}/runtime.cpp")
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  add_custom_command(OUTPUT "${output}"
                     COMMAND "${DAEGUK_WASM_CXX}" ${flags} ${sources} -o "${output}"
                     WORKING_DIRECTORY "${folder}"
                     DEPENDS ${inputs}
                     COMMENT "Compiling the rules to WebAssembly" VERBATIM)
endfunction()
