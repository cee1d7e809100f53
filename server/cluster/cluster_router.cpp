#include "server/cluster/cluster_router.hpp"

#include <cmath>
#include <utility>

#include "protocol/parse.hpp"

namespace daeguk::hub {
namespace {

// All servers read all mail, so no client may fill it. The longest request that can be carried out is under
// half of this.
constexpr std::size_t longest_forwarded = 4096;

std::string compacted(std::string_view request, const Limits& limits) {
  return request.size() <= longest_forwarded ? std::string(request)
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
      presence_sync_(hall, hall.ports.cluster->bus()),
      relay_(hall) {
  hall.ports.cluster->bus().attach(*this);
}

MatchRouter::Refused ClusterRouter::create(const RequestContext& context,
                                           const protocol::Create& /*create*/) {
  return forward(context, {}, PendingRequest::Retry::never);
}

MatchRouter::Refused ClusterRouter::attend(const RequestContext& context, protocol::MatchRequest request) {
  const PendingRequest::Retry retry = retry_of(request.action);
  if (const auto work = work_for(std::move(request.action), context.responder.client->player); !work)
    return work.error();
  if (!identity::could_be_match_id(request.match)) return store::no_such_match(request.match);
  return forward(context, std::move(request.match), retry);
}

MatchRouter::Refused ClusterRouter::forward(const RequestContext& context, std::string match,
                                            PendingRequest::Retry retry) {
  const std::string json = compacted(context.text, hall_.ports.limits);
  if (json.size() > longest_forwarded)
    return Refusal{Code::too_large,
                   "a request's fields may have " + std::to_string(longest_forwarded) + " bytes"};
  relay_.forward(context.responder, json, std::move(match), retry);
  return std::nullopt;
}

void ClusterRouter::seek(SeekRequest wish) {
  relay_.session_of(*wish.candidate.client)
      .seek(compacted(wish.text, hall_.ports.limits), std::lround(wish.rating));
}

void ClusterRouter::cancel_seek(const Client& client) {
  if (RelaySession* session = relay_.find(client)) session->cancel_seek();
}

void ClusterRouter::recognise(const Client& client, std::optional<match::PlayerId> player) {
  if (player) presence_sync_.report(*player);
  if (const RelaySession* session = relay_.find(client)) session->identify_again();
}

void ClusterRouter::drained(Client& client) {
  if (RelaySession* session = relay_.find(client)) session->drained();
}

void ClusterRouter::wake(const std::string& id) {
  relay_.command({.what = wire::Command::wake, .match = id}, PendingRequest::Retry::again, nullptr);
}

void ClusterRouter::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  relay_.command({.player = player, .what = wire::Command::resign, .match = id}, PendingRequest::Retry::again,
                 done);
}

void ClusterRouter::void_match(const std::string& id, const Done<std::string>& done) {
  if (!identity::could_be_match_id(id)) {
    done(store::no_such_match(id));
    return;
  }
  relay_.command({.what = wire::Command::void_match, .match = id}, PendingRequest::Retry::never, done);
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

void ClusterRouter::received(store::Epoch from, std::string_view bytes) {
  while (!bytes.empty()) {
    wire::Text body;
    wire::get(bytes, body);
    if (wire::ToRelay to_relay; wire::decode(body, to_relay)) {
      relay_.handle(from, to_relay);
    } else if (wire::ToHost to_host; wire::decode(body, to_host)) {
      host_->handle(from, to_host);
    } else if (wire::ToAll to_all; wire::decode(body, to_all)) {
      presence_sync_.handle(from, to_all);
    }
  }
}

}  // namespace daeguk::hub
