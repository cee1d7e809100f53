// A copy of the database as it stood at one moment, made while a server may be writing to it.
#pragma once

#include <filesystem>

namespace daeguk::store {

// Either `to` comes to exist, whole, verified and on disk, or this throws with the cause. It overwrites
// nothing.
void back_up(const std::filesystem::path& database, const std::filesystem::path& to);

}  // namespace daeguk::store
