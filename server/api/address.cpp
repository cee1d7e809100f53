#include "server/api/address.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "server/core/text.hpp"

namespace daeguk::api {
namespace {

constexpr int v6_bits = 128;
constexpr int v4_bits = 32;
constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  if (text.starts_with('[')) text = cut(text.substr(1), ']').before;
  if (std::ranges::count(text, ':') == 1) text = cut(text, ':').before;
  const std::string host(cut(text, '%').before);
  Address address;
  if (inet_pton(AF_INET6, host.c_str(), address.bytes_.data()) == 1) return address;
  std::ranges::copy(v4_prefix, address.bytes_.begin());
  if (inet_pton(AF_INET, host.c_str(), &address.bytes_[v4_prefix.size()]) == 1) return address;
  return std::nullopt;
}

bool Address::is_v4() const { return std::equal(v4_prefix.begin(), v4_prefix.end(), bytes_.begin()); }

Address Address::prefix(int bits) const {
  Address network = *this;
  for (std::uint8_t& byte : network.bytes_) {
    byte &= static_cast<std::uint8_t>(0xFF00U >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
  return network;
}

std::string Address::client_key() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_v4()) return inet_ntop(AF_INET, &bytes_[v4_prefix.size()], text.data(), text.size());
  const Address network = prefix(v6_bits / 2);
  return inet_ntop(AF_INET6, network.bytes_.data(), text.data(), text.size());
}

bool TrustedProxies::add(std::string_view range) {
  const auto [host, length] = cut(range, '/');
  const auto address = Address::parse(host);
  if (!address) return false;
  const int width = address->is_v4() && std::ranges::count(host, ':') < 2 ? v4_bits : v6_bits;
  const auto given = length ? number_in(*length, 0, width) : width;
  if (!given) return false;
  const int bits = v6_bits - width + *given;
  ranges_.push_back({address->prefix(bits), bits});
  return true;
}

bool TrustedProxies::contains(const Address& address) const {
  return std::ranges::any_of(ranges_,
                             [&](const Range& range) { return address.prefix(range.bits) == range.network; });
}

Address TrustedProxies::client(Address peer, std::string_view forwarded_for) const {
  for (auto hops = split(forwarded_for, ','); !hops.empty() && contains(peer); hops.pop_back()) {
    const auto earlier = Address::parse(hops.back());
    if (!earlier) break;
    peer = *earlier;
  }
  return peer;
}

}  // namespace daeguk::api
