#include "server/pictures/drawing.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "server/core/text.hpp"

namespace daeguk::pictures {
namespace {

std::string text_of(const auto&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return std::move(text).str();
}

std::string paint(std::optional<Rgb> colour) {
  return colour ? text_of('#', std::hex, std::setfill('0'), std::setw(6), *colour) : "none";
}

}  // namespace

std::string circle(double radius) {
  const double r = radius;
  const double k = 0.5523 * radius;  // Where a cubic curve's handles go for a quarter of a circle.
  return text_of("M", r, " 0C", r, ' ', k, ' ', k, ' ', r, " 0 ", r, 'S', -r, ' ', k, ' ', -r, " 0S", -k, ' ',
                 -r, " 0 ", -r, 'S', r, ' ', -k, ' ', r, " 0z");
}

std::string line(Spot from, Spot to) { return text_of('M', from.x, ' ', from.y, 'L', to.x, ' ', to.y); }

std::string rectangle(double width, double height) { return text_of("M0 0H", width, 'V', height, "H0z"); }

std::string to_svg(const Drawing& drawing, int pixels_wide, std::string_view title) {
  std::string svg = text_of(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")", pixels_wide, R"(" height=")",
      std::lround(pixels_wide * drawing.height / drawing.width), R"(" viewBox="0 0 )", drawing.width, ' ',
      drawing.height, R"(" stroke-linecap="round" stroke-linejoin="round"><title>)", markup_escaped(title),
      R"(</title><rect width="100%" height="100%" fill=")", paint(drawing.background), R"("/>)");
  for (const Shape& shape : drawing.shapes) {
    svg += text_of(R"(<path transform="translate()", shape.at.x, ' ', shape.at.y, ") scale(", shape.scale,
                   ')', R"(" fill=")", paint(shape.fill), R"(" stroke=")", paint(shape.stroke),
                   R"(" stroke-width=")", shape.stroke_width, R"(" d=")", shape.path, R"("/>)");
  }
  return svg + "</svg>\n";
}

}  // namespace daeguk::pictures
