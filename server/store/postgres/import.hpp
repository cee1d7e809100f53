// Copies an SQLite database into an empty PostgreSQL one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

#include "server/store/postgres/url.hpp"

namespace daeguk::store::postgres {

using TableDone = std::function<void(std::string_view table, std::int64_t rows)>;

// One transaction, which commits only once every row has been read back and found equal. Otherwise it throws
// with the cause. The file is not changed, and no server may be using either database.
void import_sqlite(const std::filesystem::path& file, const Url& url, const TableDone& verified);

}  // namespace daeguk::store::postgres
