#include "server/api/uploads.hpp"

#include <exception>
#include <memory>
#include <utility>

#include "server/core/thread_priority.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {
namespace {

constexpr int upload_niceness = 10;
// An answer ends with the game that reaches either.
constexpr std::size_t most_games_an_answer = 1000;
constexpr std::size_t most_bytes_an_answer = std::size_t{1} << 20U;

Expected<std::string> page_of_games(const Upload& upload, const std::stop_token& closing) {
  records::RecordReader reader(upload.bytes, upload.charset);
  std::size_t total = 0;
  const auto skip_to = [&](std::size_t count) {
    while (total < count && !closing.stop_requested() && reader.skip()) ++total;
  };
  skip_to(upload.offset);
  std::string games;
  for (std::size_t count = 0; count < most_games_an_answer && games.size() < most_bytes_an_answer; ++count) {
    auto record = reader.next();
    if (!record) break;
    ++total;
    record->comments.clear();  // They are the one part of a game that has no bound.
    JsonWriter game;
    game.object([&] { records::write_json(game, *record); });
    games.append(count > 0 ? "," : "").append(game.take());
  }
  skip_to(std::string::npos);
  if (total == 0) return Refusal{Code::bad_request, std::string(records::no_game_found)};
  JsonWriter out;
  out.object([&] { out.field("total", total).key("games").array([&] { out.raw(games); }); });
  return out.take();
}

// A system may lack ICU's data, and that is no reason to end its matches.
Expected<std::string> answer_to(const Upload& upload, const std::stop_token& closing) {
  try {
    return page_of_games(upload, closing);
  } catch (const std::exception& error) {
    return Refusal{Code::unavailable, std::string("the file could not be read: ") + error.what()};
  }
}

}  // namespace

Uploads::Uploads(const Limits& limits, Post post)
    : limits_(limits),
      post_(std::move(post)),
      per_address_(limits.client.uploads_per_address),
      in_all_(limits.max_uploads),
      thread_([this](const std::stop_token& closing) { work(closing); }) {}

Expected<Quota::Ticket> Uploads::admit(const std::string& client) {
  Quota::Ticket own = per_address_.take(client);
  if (!own) {
    const std::string most = std::to_string(limits_.client.uploads_per_address);
    return Refusal{Code::rate_limited, "an address may have " + most + " uploads under way",
                   "uploads-per-address"};
  }
  Quota::Ticket shared = in_all_.take("");
  if (!shared) {
    const std::string most = std::to_string(limits_.max_uploads);
    return Refusal{Code::busy, "the server has " + most + " uploads under way", "max-uploads"};
  }
  return std::make_shared<std::pair<Quota::Ticket, Quota::Ticket>>(std::move(own), std::move(shared));
}

void Uploads::read(const Upload& upload, Done<std::string> done) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({upload, std::move(done)});
  }
  wake_.notify_one();
}

void Uploads::work(const std::stop_token& closing) {
  lower_priority(upload_niceness);
  while (!closing.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait(lock, closing, [this] { return !waiting_.empty(); })) return;
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    post_([done = std::move(job.done), answer = answer_to(job.upload, closing)]() mutable {
      done(std::move(answer));
    });
  }
}

}  // namespace daeguk::api
