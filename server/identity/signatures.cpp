#include "server/identity/signatures.hpp"

#include <algorithm>
#include <chrono>

#include <jwt/jwt.hpp>
#include <nlohmann/json.hpp>
#include <openssl/crypto.h>

#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::identity {
namespace {

using Json = nlohmann::json;

// A site's clock may be a little ahead. An expiry gets no such leeway.
constexpr double not_before_leeway_seconds = 60;

std::string hmac_base64(std::string_view key, std::string_view text) {
  const auto [hash, error] = jwt::HMACSign<jwt::algo::HS256>::sign(key, text);
  if (error) throw std::system_error(error);
  return jwt::base64_encode(hash.data(), hash.size());
}

Json json_in(std::string_view base64) {
  return Json::parse(jwt::base64_uri_decode(base64.data(), base64.size()), nullptr, false);
}

Refusal bad_jwt(const std::string& why) { return {Code::bad_token, "the JWT " + why}; }

Expected<HostUser> read_claims(Json claims, Utc now) {
  if (!claims.is_object()) return bad_jwt("has no JSON object of claims");
  const double seconds = std::chrono::duration<double>(now.time_since_epoch()).count();
  if (!claims["exp"].is_number()) return bad_jwt(R"(needs "exp", in seconds since 1970)");
  if (claims["exp"].get<double>() <= seconds) return bad_jwt("has expired");
  if (claims["nbf"].is_number() && claims["nbf"].get<double>() > seconds + not_before_leeway_seconds)
    return bad_jwt("is not valid yet");
  // RFC 7519 wants a string, but many sites put in a row's number.
  if (claims["sub"].is_number_integer()) claims["sub"] = claims["sub"].dump();
  if (!claims["sub"].is_string() || !claims["name"].is_string()) return bad_jwt(R"(needs "sub" and "name")");
  return HostUser{claims["sub"].get<std::string>(), claims["name"].get<std::string>()};
}

}  // namespace

bool same_secret(std::string_view a, std::string_view b) {
  const std::string one = digest(a);
  return CRYPTO_memcmp(one.data(), digest(b).data(), one.size()) == 0;
}

// Not by `jwt::decode`, which parses before it verifies, compares with `==` and reads the system's clock.
Expected<HostUser> verify_jwt(std::string_view jwt, std::string_view secret, Utc now) {
  if (std::ranges::count(jwt, '.') != 2) return bad_jwt("must have three parts, with dots between");
  const std::string_view signed_part = jwt.substr(0, jwt.rfind('.'));
  const std::string_view signature = jwt.substr(signed_part.size() + 1);
  if (signature.empty()) return bad_jwt("is not signed");
  std::string expected = hmac_base64(secret, signed_part);
  expected.resize(jwt::base64_uri_encode(expected.data(), expected.size()));
  if (!same_secret(signature, expected))
    return bad_jwt("is not signed with HS256 and this server's host-secret");
  const Cut parts = cut(signed_part, '.');
  if (Json header = json_in(parts.before); !header.is_object() || header["alg"] != "HS256")
    return bad_jwt(R"(must have "alg":"HS256")");
  return read_claims(json_in(*parts.after), now);
}

std::optional<std::string> webhook_key(std::string_view secret) {
  constexpr std::string_view prefix = "whsec_";
  if (secret.starts_with(prefix)) secret.remove_prefix(prefix.size());
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  secret = secret.substr(0, secret.find_last_not_of('=') + 1);
  if (secret.size() % 4 == 1 || secret.find_first_not_of(alphabet) != std::string_view::npos)
    return std::nullopt;
  return jwt::base64_uri_decode(secret.data(), secret.size());
}

std::string webhook_signature(std::string_view key, const std::string& id, const std::string& timestamp,
                              const std::string& body) {
  return "v1," + hmac_base64(key, id + '.' + timestamp + '.' + body);
}

}  // namespace daeguk::identity
