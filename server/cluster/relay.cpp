#include "server/cluster/relay.hpp"

#include <utility>

#include "server/core/overloaded.hpp"

namespace daeguk::hub {

Relay::Relay(Hall& hall)
    : bus_(hall.ports.cluster->link()),
      locator_(hall, [this](const std::string& match,
                            const Expected<store::Epoch>& owner) { located(match, owner); }),
      locate_([this](letter::Number line, const std::string& match, bool at_once) {
        awaiting_[match].insert(line);
        at_once ? locator_.find(match) : locator_.find_later(match);
      }) {}

void Relay::forward(const Responder& caller, std::string_view json, std::string match,
                    PendingRequest::Retry retry) {
  RelaySession& line = line_of(*caller.client);
  const letter::Number ticket = line.next_ticket();
  line.dispatch(ticket, {std::move(match), letter::written(letter::Request{line.number(), ticket, json}),
                         retry, caller});
}

void Relay::order(letter::Order order, PendingRequest::Retry retry, Done<std::string> done) {
  order.ticket = own_.next_ticket();
  own_.dispatch(order.ticket, {std::string(order.match), letter::written(order), retry, {}, std::move(done)});
}

RelaySession& Relay::line_of(const Client& client) {
  RelaySession*& line = by_client_[&client];
  if (line == nullptr) {
    const letter::Number number = ++last_number_;
    line = &lines_.try_emplace(number, number, &client, bus_, locate_).first->second;
  }
  return *line;
}

RelaySession* Relay::find(const Client& client) {
  const auto found = by_client_.find(&client);
  return found != by_client_.end() ? found->second : nullptr;
}

RelaySession* Relay::find(letter::Number number) {
  const auto found = lines_.find(number);
  return found != lines_.end() ? &found->second : nullptr;
}

void Relay::hang_up(const Client& client) {
  const auto gone = by_client_.extract(&client);
  if (!gone) return;
  gone.mapped()->hang_up();
  lines_.erase(gone.mapped()->number());
}

void Relay::fail_over() {
  locator_.distrust();
  std::erase_if(last_delivered_, [&](const auto& entry) { return !bus_.servers().contains(entry.first); });
  own_.fail_over();
  for (auto& [number, line] : lines_) line.fail_over();
}

void Relay::take(store::Epoch from, const letter::ToRelay& letter) {
  const auto deliver = [&](const letter::Deliver& each) {
    Frame& frame = last_delivered_[from];
    if (!each.frame.empty()) frame = frame_of(std::string(each.frame));
    if (const RelaySession* line = find(each.line); line != nullptr && frame)
      line->deliver(frame, each.urgent != 0);
  };
  const auto hand_on = [&](const auto& each) {
    if (RelaySession* line = find(each.line)) line->take(from, each);
  };
  std::visit(Overloaded{deliver, [&](const letter::Verdict& each) { own_.take(from, each); }, hand_on},
             letter);
}

void Relay::located(const std::string& match, const Expected<store::Epoch>& owner) {
  const auto waiting = awaiting_.extract(match);
  if (!waiting) return;
  for (const letter::Number number : waiting.mapped()) {
    if (RelaySession* line = number == own_.number() ? &own_ : find(number)) line->located(match, owner);
  }
}

}  // namespace daeguk::hub
