#include "server/records/movetext_writer.hpp"

#include "server/records/tags_and_comments.hpp"

namespace daeguk::records {

void write_movetext(std::string& out, std::span<const std::string> words, std::span<const Comment> comments,
                    LineLimits limits) {
  LineLimits line{};
  const auto end_line = [&] {
    if (line.words > 0) out += '\n';
    line = {};
  };
  for (std::size_t done = 0; done <= words.size(); ++done) {
    for (; !comments.empty() && comments.front().after == done; comments = comments.subspan(1)) {
      end_line();
      out.append(format_comment(comments.front().text)) += '\n';
    }
    if (done == words.size()) break;
    const std::string& word = words[done];
    if (line.words == limits.words || line.bytes + word.size() > limits.bytes) end_line();
    out.append(line.words > 0 ? " " : "").append(word);
    line = {line.words + 1, line.bytes + word.size() + 1};
  }
  end_line();
  out += '\n';
}

}  // namespace daeguk::records
