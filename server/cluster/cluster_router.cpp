#include "server/cluster/cluster_router.hpp"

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

PendingRequest::Retry retry_of(const protocol::Action& action) {
  if (std::holds_alternative<protocol::Move>(action)) return PendingRequest::Retry::first;
  const bool harmless = std::holds_alternative<protocol::Watch>(action) ||
                        std::holds_alternative<protocol::Unwatch>(action) ||
                        std::holds_alternative<protocol::Hint>(action);
  return harmless ? PendingRequest::Retry::again : PendingRequest::Retry::never;
}

}  // namespace

ClusterRouter::ClusterRouter(Hall& hall, const Defaults& defaults, Reader reader)
    : hall_(hall),
      defaults_(defaults),
      reader_(std::move(reader)),
      presence_sync_(hall, hall.ports.cluster->link()),
      relay_(hall) {
  hall.ports.cluster->link().attach(*this);
}

MatchRouter::Refused ClusterRouter::create(const RequestContext& context,
                                           const protocol::Create& /*create*/) {
  return forward(context, {}, PendingRequest::Retry::never);
}

MatchRouter::Refused ClusterRouter::attend(const RequestContext& context, protocol::MatchRequest request) {
  const PendingRequest::Retry retry = retry_of(request.action);
  if (const auto work = work_for(std::move(request.action), context.caller.client->player); !work)
    return work.error();
  if (!identity::could_be_match_id(request.match)) return store::no_such_match(request.match);
  return forward(context, std::move(request.match), retry);
}

MatchRouter::Refused ClusterRouter::forward(const RequestContext& context, std::string match,
                                            PendingRequest::Retry retry) {
  const std::string json = to_mail(context.text, hall_.ports.limits);
  if (json.size() > longest_mailed)
    return Refusal{Code::too_large,
                   "a request's fields may have " + std::to_string(longest_mailed) + " bytes"};
  relay_.forward(context.caller, json, std::move(match), retry);
  return std::nullopt;
}

void ClusterRouter::seek(SeekRequest wish) {
  relay_.line_of(*wish.candidate.client)
      .seek(to_mail(wish.text, hall_.ports.limits), std::lround(wish.rating));
}

void ClusterRouter::withdraw(const Client& client) {
  if (RelaySession* line = relay_.find(client)) line->withdraw();
}

void ClusterRouter::recognise(const Client& client, std::optional<match::PlayerId> player) {
  if (player) presence_sync_.report(*player);
  if (const RelaySession* line = relay_.find(client)) line->introduce_again();
}

void ClusterRouter::drained(Client& client) {
  if (RelaySession* line = relay_.find(client)) line->drained();
}

void ClusterRouter::wake(const std::string& id) {
  relay_.order({.what = letter::Order::wake, .match = id}, PendingRequest::Retry::again, nullptr);
}

void ClusterRouter::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  relay_.order({.player = player, .what = letter::Order::resign, .match = id}, PendingRequest::Retry::again,
               done);
}

void ClusterRouter::void_match(const std::string& id, const Done<std::string>& done) {
  if (!identity::could_be_match_id(id)) {
    done(store::no_such_match(id));
    return;
  }
  relay_.order({.what = letter::Order::void_match, .match = id}, PendingRequest::Retry::never, done);
}

Tick ClusterRouter::on_time() {
  const Tick now = hall_.now().tick;
  const Tick floor = host_ ? host_->floor().on_time() : now + std::chrono::minutes(1);
  return *earlier(earlier(floor, relay_.on_time(now)), stranded_at_ > now ? stranded_at_ : std::nullopt);
}

void ClusterRouter::joined() {
  stranded_at_.reset();
  host_.emplace(hall_, defaults_);
  presence_sync_.repeat();
  fail_over();
}

void ClusterRouter::cut_off() {
  host_.reset();
  presence_sync_.cut_off();
  relay_.fail_over();
  stranded_at_ = hall_.now().tick + hall_.ports.limits.send_away_after;
  hall_.agenda.wake_by(*stranded_at_);
}

void ClusterRouter::arrived(store::Epoch /*server*/) {
  presence_sync_.repeat();
  fail_over();
}

void ClusterRouter::departed(store::Epoch server) {
  host_->departed(server);
  presence_sync_.departed(server);
  fail_over();
}

// Each server's share of the matches that nobody owns depends on how many servers there are.
void ClusterRouter::fail_over() {
  host_->floor().rooms().sweep_by(hall_.now().tick);
  relay_.fail_over();
  for (const std::string& id : presence_sync_.take_dropped_challenges()) wake(id);
}

void ClusterRouter::received(store::Epoch from, std::string_view mail) {
  while (!mail.empty()) {
    letter::Text body;
    letter::take(mail, body);
    if (letter::ToRelay to_relay; letter::read(body, to_relay)) {
      relay_.take(from, to_relay);
    } else if (letter::ToOwner to_owner; letter::read(body, to_owner)) {
      host_->take(from, to_owner);
    } else if (letter::ToCommons to_commons; letter::read(body, to_commons)) {
      presence_sync_.take(from, to_commons);
    }
  }
}

}  // namespace daeguk::hub
