// Whose limits a request counts against: the peer's address, or the one that a trusted proxy forwards.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daeguk::api {

// An IPv6 address; an IPv4 one is mapped into ::ffff:0:0/96.
class Address {
 public:
  // Takes a port after it, and brackets or a zone, as proxies write them.
  static std::optional<Address> parse(std::string_view text);

  bool is_v4() const;
  Address prefix(int bits) const;
  // What limits are counted under. An IPv6 subscriber has a whole /64, so that is one client.
  std::string client_key() const;

  bool operator==(const Address&) const = default;

 private:
  std::array<std::uint8_t, 16> bytes_{};
};

class TrustedProxies {
 public:
  // Takes an address or a CIDR range, and returns whether it was one.
  [[nodiscard]] bool add(std::string_view range);
  bool contains(const Address& address) const;

  // The nearest address in the chain that is not a trusted proxy. Anything before it could be made up.
  Address client(Address peer, std::string_view forwarded_for) const;

 private:
  struct Range {
    Address network;
    int bits;
  };
  std::vector<Range> ranges_;
};

}  // namespace daeguk::api
