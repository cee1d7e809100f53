// How the page is mounted and branded, for a site that hosts it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace daeguk::api {

struct Site {
  std::string base_path;  // Empty, or as in /janggi.
  std::string frame_ancestors = "'none'";
  std::string name;  // Empty for Daeguk's own.
  // Their paths among the page's files, if there are any.
  std::string logo;
  std::string style_sheet;

  bool changes_page() const {
    return !(base_path.empty() && name.empty() && logo.empty() && style_sheet.empty());
  }

  // A request's target without the base path; none if it has none. A proxy may have taken it off already.
  std::optional<std::string> without_base(std::string_view target) const;
  // The page's HTML, and its web app manifest, as this site has them.
  std::string page_from(std::string html) const;
  std::string manifest_from(std::string json) const;
};

// What a messenger shows for a link (Open Graph). Each may be any text.
struct Preview {
  std::string title;
  std::string description;
  std::string url;
  std::string image;
};

std::string with_preview(std::string html, const Preview& preview);

}  // namespace daeguk::api
