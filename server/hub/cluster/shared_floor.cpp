#include "server/hub/cluster/shared_floor.hpp"

#include <cmath>
#include <utility>

#include "protocol/parse.hpp"

namespace daeguk::hub {
namespace {

// All servers read all mail, so no client may fill it. The longest request that can be carried out is under
// half of this.
constexpr std::size_t longest_mailed = 4096;

std::string to_mail(std::string_view request, const Limits& limits) {
  return request.size() <= longest_mailed ? std::string(request)
                                          : protocol::without_padding(request, limits.max_nesting);
}

Errand::Retry retry_of(const protocol::Action& action) {
  if (std::holds_alternative<protocol::Move>(action)) return Errand::Retry::first;
  const bool harmless = std::holds_alternative<protocol::Watch>(action) ||
                        std::holds_alternative<protocol::Unwatch>(action) ||
                        std::holds_alternative<protocol::Hint>(action);
  return harmless ? Errand::Retry::again : Errand::Retry::never;
}

}  // namespace

SharedFloor::SharedFloor(Hall& hall, const Defaults& defaults, Reader reader)
    : hall_(hall),
      defaults_(defaults),
      reader_(std::move(reader)),
      commons_(hall, hall.ports.cluster->link()),
      relay_(hall) {
  hall.ports.cluster->link().attach(*this);
}

Floor::Refused SharedFloor::create(const Petition& petition, const protocol::Create& /*create*/) {
  return forward(petition, {}, Errand::Retry::never);
}

Floor::Refused SharedFloor::attend(const Petition& petition, protocol::AtMatch request) {
  const Errand::Retry retry = retry_of(request.action);
  if (const auto work = work_for(std::move(request.action), petition.caller.client->player); !work)
    return work.error();
  if (!identity::could_be_match_id(request.match)) return store::no_such_match(request.match);
  return forward(petition, std::move(request.match), retry);
}

Floor::Refused SharedFloor::forward(const Petition& petition, std::string match, Errand::Retry retry) {
  const std::string json = to_mail(petition.text, hall_.ports.limits);
  if (json.size() > longest_mailed)
    return Refusal{Code::too_large,
                   "a request's fields may have " + std::to_string(longest_mailed) + " bytes"};
  relay_.forward(petition.caller, json, std::move(match), retry);
  return std::nullopt;
}

void SharedFloor::seek(Wish wish) {
  relay_.line_of(*wish.candidate.client)
      .seek(to_mail(wish.text, hall_.ports.limits), std::lround(wish.rating));
}

void SharedFloor::withdraw(const Client& client) {
  if (Line* line = relay_.find(client)) line->withdraw();
}

void SharedFloor::recognise(const Client& client, std::optional<match::PlayerId> player) {
  if (player) commons_.report(*player);
  if (const Line* line = relay_.find(client)) line->introduce_again();
}

void SharedFloor::drained(Client& client) {
  if (Line* line = relay_.find(client)) line->drained();
}

void SharedFloor::wake(const std::string& id) {
  relay_.order({.what = letter::Order::wake, .match = id}, Errand::Retry::again, nullptr);
}

void SharedFloor::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  relay_.order({.player = player, .what = letter::Order::resign, .match = id}, Errand::Retry::again, done);
}

void SharedFloor::annul(const std::string& id, const Done<std::string>& done) {
  if (!identity::could_be_match_id(id)) {
    done(store::no_such_match(id));
    return;
  }
  relay_.order({.what = letter::Order::annul, .match = id}, Errand::Retry::never, done);
}

Tick SharedFloor::on_time() {
  const Tick now = hall_.now().tick;
  const Tick floor = owner_ ? owner_->floor().on_time() : now + std::chrono::minutes(1);
  return *earlier(earlier(floor, relay_.on_time(now)), stranded_at_ > now ? stranded_at_ : std::nullopt);
}

void SharedFloor::joined() {
  stranded_at_.reset();
  owner_.emplace(hall_, defaults_);
  commons_.repeat();
  regroup();
}

void SharedFloor::cut_off() {
  owner_.reset();
  commons_.cut_off();
  relay_.regroup();
  stranded_at_ = hall_.now().tick + hall_.ports.limits.send_away_after;
  hall_.agenda.wake_by(*stranded_at_);
}

void SharedFloor::arrived(store::Epoch /*server*/) {
  commons_.repeat();
  regroup();
}

void SharedFloor::departed(store::Epoch server) {
  owner_->departed(server);
  commons_.departed(server);
  regroup();
}

// Each server's share of the matches that nobody owns depends on how many servers there are.
void SharedFloor::regroup() {
  owner_->floor().rooms().sweep_by(hall_.now().tick);
  relay_.regroup();
  for (const std::string& id : commons_.take_dropped_challenges()) wake(id);
}

void SharedFloor::received(store::Epoch from, std::string_view mail) {
  while (!mail.empty()) {
    letter::Text body;
    letter::take(mail, body);
    if (letter::ToRelay to_relay; letter::read(body, to_relay)) {
      relay_.take(from, to_relay);
    } else if (letter::ToOwner to_owner; letter::read(body, to_owner)) {
      owner_->take(from, to_owner);
    } else if (letter::ToCommons to_commons; letter::read(body, to_commons)) {
      commons_.take(from, to_commons);
    }
  }
}

}  // namespace daeguk::hub
