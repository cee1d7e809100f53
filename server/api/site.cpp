#include "server/api/site.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "server/core/text.hpp"
#include "shared-rules/json_writer.hpp"

namespace daeguk::api {
namespace {

using boost::algorithm::replace_all;
using boost::algorithm::replace_first;

constexpr std::string_view own_title = "대국 · Daeguk";

std::string attribute(const std::string& name, const std::string& value) {
  return value.empty() ? "" : ' ' + name + "=\"" + markup_escaped(value) + '"';
}

std::string open_graph(const std::string& property, const std::string& content) {
  return "<meta property=\"og:" + property + '"' + attribute("content", content) + " />\n";
}

}  // namespace

std::optional<std::string> Site::without_base(std::string_view target) const {
  if (base_path.empty() || !target.starts_with(base_path)) return std::nullopt;
  target.remove_prefix(base_path.size());
  if (target.starts_with('/')) return std::string(target);
  return target.empty() || target.starts_with('?') ? std::optional('/' + std::string(target)) : std::nullopt;
}

std::string Site::page_from(std::string html) const {
  if (!style_sheet.empty())
    replace_first(html, "</head>", R"(<link rel="stylesheet" href="/)" + style_sheet + "\" />\n</head>");
  replace_all(html, "=\"/", "=\"" + base_path + '/');
  if (!name.empty()) replace_all(html, own_title, markup_escaped(name));
  replace_first(html, "<html",
                "<html" + attribute("data-base", base_path) + attribute("data-site-name", name) +
                    attribute("data-logo", logo));
  return html;
}

std::string Site::manifest_from(std::string json) const {
  replace_all(json, ": \"/", ": \"" + base_path + '/');
  if (name.empty()) return json;
  JsonWriter out;
  out.value(name);
  const std::string quoted = out.take();
  replace_first(json, "\"대국\"", quoted);
  replace_first(json, '"' + std::string(own_title) + '"', quoted);
  return json;
}

std::string with_preview(std::string html, const Preview& preview) {
  const std::size_t own = html.find("<meta property=\"og:title\"");
  if (own == std::string::npos) return html;
  return html.replace(own, html.find('>', own) + 1 - own,
                      open_graph("title", preview.title) + open_graph("description", preview.description) +
                          open_graph("type", "website") + open_graph("url", preview.url) +
                          open_graph("image", preview.image));
}

}  // namespace daeguk::api
