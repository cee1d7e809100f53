// A drawing as pixels: FreeType strokes and rasterises its paths, and libpng encodes them.
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <memory>
#include <span>
#include <stdexcept>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <png.h>

#include "server/pictures/drawing.hpp"

namespace daeguk::pictures {
namespace {

constexpr double subpixels = 64;  // FreeType's coordinates are in these.

void require_done(int freetype_error) {
  if (freetype_error != 0) throw std::runtime_error("FreeType failed with " + std::to_string(freetype_error));
}

// The arrays of an FT_Outline.
struct Outline {
  std::vector<FT_Vector> points;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends;

  FT_Outline view() {
    return {static_cast<decltype(FT_Outline::n_contours)>(ends.size()),
            static_cast<decltype(FT_Outline::n_points)>(points.size()),
            points.data(),
            tags.data(),
            ends.data(),
            0};
  }
};

// Reads a shape's path into pixels. A path is closed or open as a whole.
class PathReader {
 public:
  PathReader(const Shape& shape, double zoom) : shape_(shape), zoom_(zoom), rest_(shape.path) {}

  Outline read() {
    for (char command = 0; skip_separators(), !rest_.empty();) {
      if (std::isalpha(static_cast<unsigned char>(rest_.front())) != 0) {
        command = rest_.front();
        rest_.remove_prefix(1);
      } else if (command == 'M' || command == 'm') {
        command = command == 'M' ? 'L' : 'l';
      }
      origin_ = std::islower(command) != 0 ? pen_ : Spot{};
      follow(static_cast<char>(std::toupper(command)));
    }
    end_contour();
    return std::move(outline_);
  }

 private:
  void follow(char command) {
    const Spot mirrored{(2 * pen_.x) - handle_.x, (2 * pen_.y) - handle_.y};
    switch (command) {
      case 'M':
        end_contour();
        go_to(start_ = spot());
        break;
      case 'L': go_to(spot()); break;
      case 'H': go_to({origin_.x + number(), pen_.y}); break;
      case 'V': go_to({pen_.x, origin_.y + number()}); break;
      case 'Q':
        add(spot(), FT_CURVE_TAG_CONIC);
        go_to(spot());
        break;
      case 'C':
      case 'S': {
        add(command == 'C' ? spot() : mirrored, FT_CURVE_TAG_CUBIC);
        const Spot handle = spot();
        add(handle, FT_CURVE_TAG_CUBIC);
        go_to(spot());
        handle_ = handle;
        break;
      }
      case 'Z': pen_ = handle_ = start_; break;
      default: throw std::logic_error("a path has an unknown command");
    }
  }

  void skip_separators() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,"), rest_.size())); }

  double number() {
    skip_separators();
    double value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) throw std::logic_error("a path lacks a number");
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  Spot spot() { return {origin_.x + number(), origin_.y + number()}; }

  void go_to(Spot to) { add(pen_ = handle_ = to, FT_CURVE_TAG_ON); }

  void add(Spot at, std::uint8_t tag) {
    const auto scaled = [&](double offset, double along) {
      return std::lround((offset + (along * shape_.scale)) * zoom_ * subpixels);
    };
    outline_.points.push_back({scaled(shape_.at.x, at.x), scaled(shape_.at.y, at.y)});
    outline_.tags.emplace_back(tag);
  }

  void end_contour() {
    if (!outline_.points.empty())
      outline_.ends.emplace_back(static_cast<std::int16_t>(outline_.points.size() - 1));
  }

  const Shape& shape_;
  double zoom_;
  std::string_view rest_;
  Outline outline_;
  Spot origin_;
  Spot pen_;
  Spot start_;
  Spot handle_;
};

class Canvas {
 public:
  Canvas(int width, int height, Rgb background) : width_(width), height_(height) {
    FT_Library library = nullptr;
    require_done(FT_Init_FreeType(&library));
    library_.reset(library);
    pixels_.resize(static_cast<std::size_t>(width) * height, channels_of(background));
  }

  void fill(Outline& outline, Rgb colour) {
    colour_ = channels_of(colour);
    FT_Raster_Params parameters{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                                .gray_spans = blend,
                                .user = this,
                                .clip_box = {0, 0, width_, height_}};
    FT_Outline view = outline.view();
    require_done(FT_Outline_Render(library_.get(), &view, &parameters));
  }

  Outline stroked(Outline& path, double width, bool closed) const {
    FT_Stroker made = nullptr;
    require_done(FT_Stroker_New(library_.get(), &made));
    const std::unique_ptr<FT_StrokerRec_, void (*)(FT_Stroker)> stroker(made, FT_Stroker_Done);
    FT_Stroker_Set(made, std::lround(width / 2 * subpixels), FT_STROKER_LINECAP_ROUND,
                   FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Outline source = path.view();
    require_done(FT_Stroker_ParseOutline(made, &source, closed ? 0 : 1));
    FT_UInt points = 0;
    FT_UInt contours = 0;
    require_done(FT_Stroker_GetCounts(made, &points, &contours));
    Outline border;
    border.points.resize(points);
    border.tags.resize(points);
    border.ends.resize(contours);
    FT_Outline target = border.view();
    target.n_points = target.n_contours = 0;  // The stroker appends.
    FT_Stroker_Export(made, &target);
    return border;
  }

  std::string encoded() const {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width_),
                    .height = static_cast<png_uint_32>(height_),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0)
      throw std::runtime_error(std::string("libpng failed: ") + static_cast<const char*>(image.message));
    return bytes.substr(0, size);
  }

 private:
  using Pixel = std::array<std::uint8_t, 3>;

  static Pixel channels_of(Rgb colour) {
    return {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
            static_cast<std::uint8_t>(colour)};
  }

  static void blend(int y, int count, const FT_Span* spans, void* user) {
    Canvas& canvas = *static_cast<Canvas*>(user);
    const auto row = std::span(canvas.pixels_).subspan(static_cast<std::size_t>(y) * canvas.width_);
    for (const FT_Span& span : std::span(spans, count)) {
      for (Pixel& pixel : row.subspan(span.x, span.len)) {
        for (std::size_t i = 0; i < pixel.size(); ++i)
          pixel[i] =
              static_cast<std::uint8_t>(pixel[i] + ((canvas.colour_[i] - pixel[i]) * span.coverage / 255));
      }
    }
  }

  int width_;
  int height_;
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
  std::vector<Pixel> pixels_;
  Pixel colour_{};
};

}  // namespace

std::string to_png(const Drawing& drawing, int pixels_wide) {
  const double zoom = pixels_wide / drawing.width;
  Canvas canvas(pixels_wide, static_cast<int>(std::lround(drawing.height * zoom)), drawing.background);
  for (const Shape& shape : drawing.shapes) {
    Outline path = PathReader(shape, zoom).read();
    if (shape.fill) canvas.fill(path, *shape.fill);
    if (!shape.stroke) continue;
    Outline border = canvas.stroked(path, shape.stroke_width * shape.scale * zoom, shape.path.ends_with('z'));
    canvas.fill(border, *shape.stroke);
  }
  return canvas.encoded();
}

}  // namespace daeguk::pictures
