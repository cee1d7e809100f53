// A picture as filled and stroked paths, which need no font. It is written as SVG or as PNG.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daeguk::pictures {

using Rgb = std::uint32_t;

struct Spot {
  double x = 0;
  double y = 0;
};

struct Shape {
  std::string path;  // As in SVG, with the commands M, L, H, V, Q, C, S and Z in either case.
  Spot at;
  double scale = 1;
  std::optional<Rgb> fill;
  std::optional<Rgb> stroke;  // With round caps and joins.
  double stroke_width = 1;
};

struct Drawing {
  double width;
  double height;
  Rgb background;
  std::vector<Shape> shapes;  // From back to front.
};

std::string circle(double radius);
std::string line(Spot from, Spot to);
std::string rectangle(double width, double height);

// `title` is any text.
std::string to_svg(const Drawing& drawing, int pixels_wide, std::string_view title);
std::string to_png(const Drawing& drawing, int pixels_wide);

}  // namespace daeguk::pictures
