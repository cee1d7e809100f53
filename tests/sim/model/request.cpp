#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

std::string Request::text(int id) const {
  JsonWriter out;
  out.field("type", type).field("id", id);
  if (match != nullptr) out.field("match", match->id);
  if (turn) out.field("turn", *turn);
  if (!move.empty()) out.field("move", move);
  if (!offer.empty()) out.field("offer", offer);
  if (since) out.field("since", *since);
  return '{' + out.take() + extra_members + '}';
}

}  // namespace daeguk::sim
