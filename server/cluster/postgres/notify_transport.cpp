#include "server/cluster/postgres/notify_transport.hpp"

#include <algorithm>
#include <utility>

#include <openssl/evp.h>

#include "server/core/text.hpp"

namespace daeguk::cluster {
namespace {

// In base64 and with its heading, it is under a payload's limit.
constexpr std::size_t piece_bytes = 5'880;

std::string channel_of(Epoch server) {
  return server == no_epoch ? "daeguk" : "daeguk_" + std::to_string(server);
}

std::string converted(std::string_view from, std::size_t most, decltype(EVP_EncodeBlock) convert) {
  std::string to(most, '\0');
  const int size =
      convert(reinterpret_cast<unsigned char*>(to.data()),
              reinterpret_cast<const unsigned char*>(from.data()), static_cast<int>(from.size()));
  to.resize(std::max(size, 0));
  return to;
}

std::string to_base64(std::string_view bytes) {
  return converted(bytes, ((bytes.size() + 2) / 3 * 4) + 1, EVP_EncodeBlock);
}

// OpenSSL gives a zero byte for each character of padding.
std::string from_base64(std::string_view text) {
  std::string bytes = converted(text, text.size(), EVP_DecodeBlock);
  for (; text.ends_with('=') && !bytes.empty(); text.remove_suffix(1)) bytes.pop_back();
  return bytes;
}

}  // namespace

NotifyTransport::NotifyTransport(PostgresConnection& db, Epoch own) : own_(own) {
  for (const Epoch server : {no_epoch, own}) db.pipeline().send_unprepared("LISTEN " + channel_of(server));
}

void NotifyTransport::send(store::Connection& db, const Envelope& envelope) {
  for (std::string_view rest = envelope.bytes; !rest.empty();) {
    const std::string_view piece = rest.substr(0, piece_bytes);
    rest.remove_prefix(piece.size());
    db.run("SELECT pg_notify(?, ?)", channel_of(envelope.to),
           std::to_string(own_) + (rest.empty() ? " mail " : " part ") + std::to_string(++serial_) + ' ' +
               to_base64(piece));
  }
}

std::optional<BusEvent> NotifyTransport::receive(std::string_view payload) {
  const auto words = split(payload, ' ');
  const auto from = words.size() >= 2 ? number_in<Epoch>(words[0], 1, INT64_MAX) : std::nullopt;
  if (!from) return std::nullopt;
  const std::string_view kind = words[1];
  if (kind == "arrived") return BusEvent{BusEvent::Kind::arrived, *from};
  if (kind == "departed") return BusEvent{BusEvent::Kind::departed, *from};
  if (from == own_ || words.size() != 4 || (kind != "part" && kind != "mail")) return std::nullopt;
  unfinished_[*from] += from_base64(words[3]);
  if (kind == "part") return std::nullopt;
  return BusEvent{BusEvent::Kind::messages, *from, std::move(unfinished_.extract(*from).mapped())};
}

}  // namespace daeguk::cluster
