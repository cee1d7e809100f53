// Messages between servers, by LISTEN and NOTIFY. A payload is text of under 8,000 bytes, so a batch goes in
// pieces of base64:
//
//   EPOCH part SERIAL BASE64     more follows
//   EPOCH mail SERIAL BASE64     the last piece
//   EPOCH arrived                these two come from a trigger on `servers`
//   EPOCH departed
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/cluster/message_bus.hpp"
#include "server/store/postgres/postgres_connection.hpp"

namespace daeguk::cluster {

using store::postgres::PostgresConnection;

struct Envelope {
  Epoch to;  // `no_epoch` for everyone.
  std::string bytes;
};

struct BusEvent {
  enum class Kind : std::uint8_t { arrived, departed, messages };

  Kind kind;
  Epoch server;
  std::string bytes;
};

// One epoch's end of it.
class NotifyTransport {
 public:
  // From the commit of the transaction on.
  NotifyTransport(PostgresConnection& db, Epoch own);

  // It leaves when the transaction commits.
  void send(store::Connection& db, const Envelope& envelope);
  // None for a piece that is not the last, for its own broadcasts, and for what it cannot read.
  std::optional<BusEvent> receive(std::string_view payload);

 private:
  Epoch own_;
  std::uint64_t serial_ = 0;  // PostgreSQL would drop a notification that repeats another of its transaction.
  std::map<Epoch, std::string> unfinished_;
};

}  // namespace daeguk::cluster
