#include "server/api/static_files.hpp"

#include <algorithm>
#include <array>

#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::api {
namespace {

struct BySuffix {
  std::string_view suffix;
  std::string_view name;
};

constexpr std::array<BySuffix, 2> encodings{{{".br", "br"}, {".gz", "gzip"}}};

constexpr std::array<BySuffix, 14> media_types{{
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".wasm", "application/wasm"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".jpeg", "image/jpeg"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
}};

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors ";

// Files here have their content's hash in their names.
constexpr std::string_view hashed_folder = "assets";

std::string media_type(std::string_view path) {
  const auto* type =
      std::ranges::find_if(media_types, [&](const BySuffix& each) { return path.ends_with(each.suffix); });
  return std::string(type != media_types.end() ? type->name : "application/octet-stream");
}

// An encoding's own entry overrides `*` (RFC 9110, section 12.5.3).
bool accepts(std::string_view accept_encoding, std::string_view encoding) {
  bool by_wildcard = false;
  for (const std::string_view offer : split(accept_encoding, ',')) {
    const Cut parts = cut(offer, ';');
    const auto weight = cut(parts.after.value_or(""), '=').after;
    const bool wanted = !(weight && number_in(trimmed(*weight), 0.0, 0.0));
    if (trimmed(parts.before) == encoding) return wanted;
    if (trimmed(parts.before) == "*") by_wildcard = wanted;
  }
  return by_wildcard;
}

bool has_current_copy(std::string_view if_none_match, std::string_view etag) {
  return std::ranges::any_of(split(if_none_match, ','),
                             [&](std::string_view tag) { return tag == "*" || tag.ends_with(etag); });
}

}  // namespace

void StaticFiles::add(const std::string& path, std::string bytes) {
  const bool is_page = path.find(".html") != std::string::npos;
  if (site_.changes_page() && (is_page || path.starts_with("manifest.webmanifest"))) {
    if (std::ranges::any_of(encodings, [&](const BySuffix& each) { return path.ends_with(each.suffix); }))
      return;
    bytes = is_page ? site_.page_from(std::move(bytes)) : site_.manifest_from(std::move(bytes));
  }
  std::string etag = '"' + identity::digest(bytes).substr(0, 20) + '"';
  files_[path] = {std::move(bytes), std::move(etag)};
}

std::optional<Response> StaticFiles::serve(const Request& request, const Target& target) const {
  std::string path;
  for (const std::string& segment : target.path) path += (path.empty() ? "" : "/") + segment;
  const std::string_view first = cut(path, '/').before;
  const bool hashed = first == hashed_folder;
  if (!hashed && first.find('.') == std::string_view::npos && !files_.contains(path)) path = "index.html";
  auto file = files_.find(path);
  if (file == files_.end()) return std::nullopt;
  if (request.method != "GET") return method_not_allowed("GET, HEAD");

  Response response{
      .headers = {{"Content-Type", media_type(path)},
                  {"Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"Vary", "Accept-Encoding"},
                  {"Content-Security-Policy", std::string(content_security_policy) + site_.frame_ancestors},
                  {"Referrer-Policy", "no-referrer"}}};
  for (const BySuffix& encoding : encodings) {
    const auto packed = files_.find(path + std::string(encoding.suffix));
    if (packed == files_.end() || !accepts(request.accept_encoding, encoding.name)) continue;
    file = packed;
    response.headers.emplace_back("Content-Encoding", encoding.name);
    break;
  }
  response.headers.emplace_back("ETag", file->second.etag);
  if (has_current_copy(request.if_none_match, file->second.etag)) {
    response.status = 304;
  } else {
    response.body = file->second.bytes;
  }
  return response;
}

std::optional<Response> StaticFiles::page_with(const Preview& preview) const {
  auto page = serve({.method = "GET"}, {});
  if (!page) return page;
  std::erase_if(page->headers, [](const auto& header) { return header.first == "ETag"; });
  page->body = with_preview(std::move(page->body), preview);
  return page;
}

}  // namespace daeguk::api
