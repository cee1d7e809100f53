# Language level, warnings and sanitizers for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The rest is for working on this project, and no concern of one that includes it.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# One unit a target parses the libraries' headers once, which halves the build.
option(CMAKE_UNITY_BUILD "Compile each target's sources as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A designated initializer that leaves a field to its default is the style here, so that warning is off.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies in plain `"text" + std::string` (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(DAEGUK_WERROR)
  add_compile_options(-Werror)
endif()

if(DAEGUK_SANITIZE)
  add_compile_options(-fsanitize=${DAEGUK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${DAEGUK_SANITIZE})
endif()
