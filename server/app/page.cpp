#include "server/app/page.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "web/embedded.hpp"

namespace daeguk::app {
namespace {

namespace fs = std::filesystem;

std::string bytes_of(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in || fs::is_directory(path)) throw std::invalid_argument("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(in), {}};
}

void add_folder(api::StaticFiles& files, const fs::path& root) {
  if (!fs::is_regular_file(root / "index.html"))
    throw std::invalid_argument("the web root " + root.string() + " has no index.html");
  for (const auto& entry : fs::recursive_directory_iterator(root)) {
    const std::string path = entry.path().lexically_relative(root).generic_string();
    const bool hidden = path.starts_with('.') || path.find("/.") != std::string::npos;
    if (!hidden && entry.is_regular_file()) files.add(path, bytes_of(entry.path()));
  }
}

std::string logo_path(const fs::path& file) {
  constexpr auto kinds = std::to_array<std::string_view>({".svg", ".png", ".jpg", ".jpeg", ".webp"});
  std::string kind = file.extension().string();
  std::ranges::transform(kind, kind.begin(), [](unsigned char c) { return std::tolower(c); });
  if (std::ranges::count(kinds, kind) == 0)
    throw std::invalid_argument("the site-logo " + file.string() + " must end in one of: " + listed(kinds));
  return "site-logo" + kind;
}

}  // namespace

api::StaticFiles read_page(const Settings& settings) {
  api::Site site = settings.site;
  if (!site.logo.empty()) site.logo = logo_path(site.logo);
  if (!site.style_sheet.empty()) site.style_sheet = "site.css";
  api::StaticFiles files(site);
  if (settings.web_root.empty()) {
    for (const web::File& file : web::files()) files.add(std::string(file.path), std::string(file.bytes));
  } else {
    add_folder(files, settings.web_root);
  }
  if (!site.logo.empty()) files.add(site.logo, bytes_of(settings.site.logo));
  if (!site.style_sheet.empty()) files.add(site.style_sheet, bytes_of(settings.site.style_sheet));
  return files;
}

}  // namespace daeguk::app
