# The install component `rules`: the library, its headers, and what find_package(daeguk) reads.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Under daeguk/, so that `#include "shared-rules/table.hpp"` reads as it does here and claims no common name.
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/daeguk")
install(TARGETS daeguk_rules EXPORT daeguk ARCHIVE COMPONENT rules INCLUDES DESTINATION "${headers}")
install(DIRECTORY shared-rules DESTINATION "${headers}" COMPONENT rules
        FILES_MATCHING PATTERN "*.hpp" PATTERN wasm EXCLUDE)

# The rules depend on nothing, so the exported target is the whole of the configuration file.
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/daeguk")
install(EXPORT daeguk NAMESPACE daeguk:: FILE daegukConfig.cmake DESTINATION "${package}" COMPONENT rules)
write_basic_package_version_file(packaging/daegukConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/packaging/daegukConfigVersion.cmake" DESTINATION "${package}" COMPONENT rules)
