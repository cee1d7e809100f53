// The browser client's files, built into the binary.
#pragma once

#include <span>
#include <string_view>

namespace daeguk::web {

struct File {
  std::string_view path;  // Relative, such as "index.html". PATH.gz and PATH.br are PATH, compressed.
  std::string_view bytes;
};

// Empty in a build without the client (DAEGUK_WEB=OFF).
std::span<const File> files();

}  // namespace daeguk::web
