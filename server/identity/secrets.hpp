// Unguessable text: players' tokens and match ids.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace daeguk::identity {

// A source of random bits. The server's is `secure_random`; a test's is seeded.
using Random = std::function<std::uint64_t()>;

std::uint64_t secure_random();

// 160 random bits.
std::string new_token(const Random& random);
// As long, and as hard to guess as the JWT's signature.
std::string token_for_jwt(std::string_view jwt);

// 40 random bits, short enough to read out.
std::string new_match_id(const Random& random);
bool could_be_match_id(std::string_view text);

// 100 random bits, in groups that are easy to copy by hand.
std::string new_recovery_code(const Random& random);
// The digest of a recovery code however it was typed: in either case, with any spacing, O for 0, I or L
// for 1.
std::string recovery_digest(std::string_view typed);

// SHA-256 in hexadecimal. A token is too random to be guessed from it, so it needs no salt or stretching.
std::string digest(std::string_view bytes);
// Or the start of one.
bool could_be_digest(std::string_view text);

}  // namespace daeguk::identity
