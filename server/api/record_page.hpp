// One page of an uploaded file's games, gathered as the file comes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/refusal.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {

class RecordPage {
 public:
  // With no charset, it is detected. `offset` is how many games to pass over.
  RecordPage(std::optional<records::Charset> charset, std::size_t offset)
      : reader_(charset), offset_(offset) {}

  void feed(std::string_view bytes) { read(bytes, false); }
  // The answer's JSON.
  Expected<std::string> finish();

 private:
  void read(std::string_view bytes, bool last);
  bool take_game();

  records::RecordReader reader_;
  std::size_t offset_;
  std::size_t total_ = 0;
  std::string games_;
  std::optional<Refusal> failure_;
};

}  // namespace daeguk::api
