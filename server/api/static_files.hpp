// Serves the browser client from memory. No request ever names a file on disk.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/api/http.hpp"
#include "server/api/site.hpp"

namespace daeguk::api {

class StaticFiles {
 public:
  explicit StaticFiles(Site site = {}) : site_(std::move(site)) {}

  const Site& site() const { return site_; }

  // `path` has no leading slash. PATH.br and PATH.gz are served for PATH to clients that take them.
  void add(const std::string& path, std::string bytes);

  // The file at the target; or, at a path that is one of the page's own, the page.
  std::optional<Response> serve(const Request& request, const Target& target) const;
  // The page, for one link alone.
  std::optional<Response> page_with(const Preview& preview) const;

 private:
  struct File {
    std::string bytes;
    std::string etag;
  };

  Site site_;
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace daeguk::api
