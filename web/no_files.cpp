// What a build without the browser client embeds.
#include "web/embedded.hpp"

namespace daeguk::web {

std::span<const File> files() { return {}; }

}  // namespace daeguk::web
