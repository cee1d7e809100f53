#include "server/identity/secrets.hpp"

#include <array>
#include <bit>
#include <stdexcept>

#include <openssl/rand.h>
#include <openssl/sha.h>

namespace daeguk::identity {
namespace {

// Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t id_length = 8;

}  // namespace

std::uint64_t secure_random() {
  std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
  if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1) {
    throw std::runtime_error("the system's random source failed");
  }
  return std::bit_cast<std::uint64_t>(bytes);
}

std::string new_match_id(const Random& random) {
  std::string id;
  for (std::uint64_t bits = random(); id.size() < id_length; bits /= alphabet.size()) {
    id += alphabet[bits % alphabet.size()];
  }
  return id;
}

std::string new_token(const Random& random) {
  std::string token;
  for (int part = 0; part < 4; ++part) token += new_match_id(random);
  return token;
}

std::string new_recovery_code(const Random& random) {
  std::string code;
  for (int group = 0; group < 5; ++group)
    code += (code.empty() ? "" : "-") + new_match_id(random).substr(0, 4);
  return code;
}

std::string recovery_digest(std::string_view typed) {
  std::string code;
  for (char c : typed) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    if (c == 'o') c = '0';
    if (c == 'i' || c == 'l') c = '1';
    if (alphabet.find(c) != std::string_view::npos) code += c;
  }
  return digest(code);
}

std::string token_for_jwt(std::string_view jwt) { return digest(jwt).substr(0, 40); }

bool could_be_match_id(std::string_view text) {
  return text.size() == id_length && text.find_first_not_of(alphabet) == std::string_view::npos;
}

std::string digest(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
  std::string hex;
  hex.reserve(2 * hash.size());  // Each connection keeps one.
  for (const unsigned char byte : hash) hex += {alphabet[byte / 16], alphabet[byte % 16]};
  return hex;
}

bool could_be_digest(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace daeguk::identity
