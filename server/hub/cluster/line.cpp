#include "server/hub/cluster/line.hpp"

#include <utility>
#include <vector>

namespace daeguk::hub {

using letter::Number;
using store::Epoch;
using store::no_epoch;

void Line::dispatch(Number ticket, Errand errand) {
  if (link_.epoch() == no_epoch) {
    errand.refuse(store::out_of_touch());
    return;
  }
  Errand& kept = errands_.emplace(ticket, std::move(errand)).first->second;
  kept.sent_to = link_.epoch();
  if (!kept.match.empty()) {
    Route& route = routes_[kept.match];
    ++route.errands;
    kept.sent_to = route.owner;
  }
  kept.sent_to != no_epoch ? send(kept.sent_to, kept.letter) : locate_(number_, kept.match, true);
}

void Line::located(const std::string& match, const Or<Epoch>& owner) {
  if (seeking_ && seeking_->sent_to == no_epoch && seeking_->proposed == match) settle_proposal(owner);
  const auto route = routes_.find(match);
  if (route == routes_.end() || route->second.owner != no_epoch) return;
  if (owner) {
    route->second.owner = *owner;
    send_what_waits(match, route->second, route->second.seq.has_value());
    return;
  }
  if (owner.error().code == Code::no_such_match) route->second.seq.reset();
  if (route->second.seq && link_.epoch() != no_epoch) locate_(number_, match, false);
  refuse_errands([&](const Errand& errand) {
    return errand.match == match && errand.sent_to == no_epoch ? std::optional(owner.error()) : std::nullopt;
  });
  drop_if_unused(match);
}

void Line::send_what_waits(const std::string& match, const Route& route, bool resume) {
  const auto resume_once = [&] {
    if (std::exchange(resume, false))
      send(route.owner, letter::written(letter::Resume{number_, *route.seq, match}));
  };
  for (auto& [ticket, errand] : errands_) {
    if (errand.sent_to != no_epoch || errand.match != match) continue;
    if (errand.retry != Errand::Retry::first) resume_once();
    errand.sent_to = route.owner;
    send(route.owner, errand.letter);
  }
  resume_once();
}

void Line::seek(std::string json, Number rating) {
  withdraw();
  seeking_ = {std::move(json), rating};
  place_seek();
}

// The oldest server pairs everybody. All of them hear of arrivals and departures in one order, so they agree
// on it.
void Line::place_seek() {
  if (!seeking_ || link_.servers().empty()) return;
  if (seeking_->sent_to == no_epoch && !seeking_->proposed.empty()) {
    locate_(number_, seeking_->proposed, true);
    return;
  }
  const Epoch oldest = *link_.servers().begin();
  if (seeking_->sent_to == oldest) return;
  if (link_.servers().contains(seeking_->sent_to))
    send(seeking_->sent_to, letter::written(letter::Withdraw{number_}));
  seeking_->sent_to = oldest;
  seeking_->ticket = next_ticket();
  send(oldest, letter::written(letter::Seek{number_, seeking_->ticket, seeking_->rating, seeking_->json}));
}

// The server that proposed the match has gone, so by now it is stored or never will be.
void Line::settle_proposal(const Or<Epoch>& owner) {
  if (owner) {
    routes_.try_emplace(seeking_->proposed, Route{.seq = 0});
    deliver(std::exchange(seeking_, std::nullopt)->notice, true);
  } else if (owner.error().code == Code::no_such_match) {
    seeking_->proposed.clear();
    place_seek();
  } else if (link_.epoch() != no_epoch) {
    locate_(number_, seeking_->proposed, false);
  }
}

void Line::withdraw() {
  if (seeking_ && link_.servers().contains(seeking_->sent_to))
    send(seeking_->sent_to, letter::written(letter::Withdraw{number_}));
  seeking_.reset();
}

void Line::introduce_again() const {
  for (const Epoch server : known_to_) link_.send(server, introduction());
}

void Line::drained() {
  for (const Epoch server : std::exchange(prompted_by_, {}))
    send(server, letter::written(letter::Drained{number_}));
}

void Line::hang_up() const {
  for (const Epoch server : known_to_) link_.send(server, letter::written(letter::HangUp{number_}));
}

void Line::regroup() {
  const auto gone = [&](Epoch server) { return !link_.servers().contains(server); };
  const bool cut_off = link_.epoch() == no_epoch;
  std::erase_if(known_to_, gone);
  std::erase_if(prompted_by_, gone);
  refuse_errands([&](const Errand& errand) -> std::optional<Refusal> {
    if (errand.sent_to == no_epoch) return cut_off ? std::optional(store::out_of_touch()) : std::nullopt;
    const bool lost = gone(errand.sent_to) && (cut_off || errand.retry == Errand::Retry::never);
    return lost ? std::optional(store::in_doubt()) : std::nullopt;
  });
  for (auto& [ticket, errand] : errands_) {
    if (gone(errand.sent_to)) errand.sent_to = no_epoch;
  }
  for (auto& [match, route] : routes_) {
    if (!gone(route.owner)) continue;
    route.owner = no_epoch;
    if (!cut_off) locate_(number_, match, true);
  }
  if (seeking_ && gone(seeking_->sent_to)) seeking_->sent_to = no_epoch;
  place_seek();
}

void Line::take(Epoch /*from*/, const letter::Reply& letter) {
  if (const auto errand = finish(letter.ticket)) errand->caller.answer(std::string(letter.frame));
}

void Line::take(Epoch /*from*/, const letter::Verdict& letter) {
  const auto errand = finish(letter.ticket);
  if (!errand || !errand->done) return;
  const std::string words(letter.words);
  errand->done(letter.carried_out != 0 ? Or<std::string>(words) : Refusal{Code::not_allowed, words});
}

void Line::take(Epoch from, const letter::Bookmark& letter) {
  const std::string match(letter.match);
  Route& route = routes_[match];
  route.seq = letter.seq != letter::Bookmark::unsubscribed ? std::optional(letter.seq) : std::nullopt;
  if (std::exchange(route.owner, from) == no_epoch && route.errands > 0) send_what_waits(match, route, false);
  if (!route.seq) drop_if_unused(match);
}

void Line::take(Epoch /*from*/, const letter::Proposal& letter) {
  if (!seeking_) return;
  seeking_->proposed = letter.match;
  seeking_->notice = frame_of(std::string(letter.notice));
}

void Line::take(Epoch /*from*/, const letter::Referral& letter) {
  const std::string match(letter.match);
  if (seeking_ && seeking_->proposed == match) seeking_->proposed.clear();
  if (routes_.try_emplace(match, Route{.seq = 0}).second) locate_(number_, match, true);
}

void Line::take(Epoch /*from*/, const letter::Rebuff& letter) {
  const auto route = routes_.find(letter.match);
  if (route == routes_.end()) return;
  route->second.owner = no_epoch;
  locate_(number_, route->first, false);
}

void Line::take(Epoch /*from*/, const letter::SeekOver& letter) {
  if (seeking_ && seeking_->ticket == letter.ticket) seeking_.reset();
}

void Line::take(Epoch from, const letter::Prompt& /*letter*/) {
  prompted_by_.insert(from);
  if (client_->peer->unsent() == 0) drained();
}

void Line::deliver(const Frame& frame, bool urgent) const {
  if (urgent) client_->peer->expedite();
  client_->send(frame);
}

void Line::send(Epoch to, std::string_view mail) {
  if (client_ != nullptr && known_to_.insert(to).second) link_.send(to, introduction());
  link_.send(to, mail);
}

std::string Line::introduction() const {
  return letter::written(
      letter::Introduce{number_, client_->player.value_or(0), client_->thin ? 1 : 0, client_->address});
}

std::optional<Errand> Line::finish(Number ticket) {
  auto node = errands_.extract(ticket);
  if (!node) return std::nullopt;
  if (const auto route = routes_.find(node.mapped().match); route != routes_.end()) --route->second.errands;
  drop_if_unused(node.mapped().match);
  return std::move(node.mapped());
}

void Line::refuse_errands(const std::function<std::optional<Refusal>(const Errand&)>& refusal_for) {
  std::vector<std::pair<Number, Refusal>> refused;
  for (const auto& [ticket, errand] : errands_) {
    if (auto refusal = refusal_for(errand)) refused.emplace_back(ticket, std::move(*refusal));
  }
  for (const auto& [ticket, refusal] : refused) finish(ticket)->refuse(refusal);
}

void Line::drop_if_unused(const std::string& match) {
  const auto route = routes_.find(match);
  if (route != routes_.end() && !route->second.seq && route->second.errands == 0) routes_.erase(route);
}

}  // namespace daeguk::hub
