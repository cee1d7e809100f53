#include "server/store/postgres/membership.hpp"

#include <utility>

namespace daeguk::store::postgres {

Membership::Membership(Member member, const Outlets& outlets, std::function<void()> on_pulse)
    : outlets_(outlets), on_pulse_(std::move(on_pulse)), uplink_(std::move(member), outlets, *this) {}

void Membership::attach(Listener& listener) {
  listener_ = &listener;
  if (epoch_ != no_epoch) listener_->joined();
}

void Membership::send(Epoch to, std::string_view mail) {
  if (epoch_ == no_epoch) return;
  if (outgoing_.empty()) outlets_.post([this] { flush(); });
  outgoing_[to] += mail;
}

// After a stall, what this server has to say of its matches may be out of date, and so nobody is told.
void Membership::flush() {
  if (!in_force()) resign();
  auto outgoing = std::exchange(outgoing_, {});
  const auto to_itself = outgoing.extract(epoch_);
  std::vector<Parcel> parcels;
  for (auto& [to, mail] : outgoing) {
    if (to == no_epoch ? servers_.size() > 1 : servers_.contains(to))
      parcels.push_back({to, std::move(mail)});
  }
  if (!parcels.empty()) uplink_.send(epoch_, std::move(parcels));
  if (to_itself && listener_ != nullptr) listener_->received(epoch_, to_itself.mapped());
}

void Membership::resign() {
  uplink_.resign(epoch_);
  ended(epoch_);
}

void Membership::announce(const Bulletin& bulletin) const {
  if (listener_ != nullptr) listener_->read(bulletin);
}

void Membership::retire() {
  flush();
  uplink_.retire();
}

void Membership::began(Epoch epoch, std::set<Epoch> servers) {
  epoch_ = epoch;
  servers_ = std::move(servers);
  ending_ = {};
  if (outlets_.inform) {
    outlets_.inform("this server holds lease " + std::to_string(epoch) +
                    "; servers on the database: " + std::to_string(servers_.size()));
  }
  if (listener_ != nullptr) listener_->joined();
}

void Membership::heard(Epoch epoch, const std::vector<News>& news) {
  if (epoch != epoch_) return;
  for (const auto& [kind, server, mail] : news) {
    if (kind == News::Kind::arrived) {
      if (servers_.insert(server).second && listener_ != nullptr) listener_->arrived(server);
    } else if (kind == News::Kind::departed) {
      if (servers_.erase(server) == 1 && listener_ != nullptr) listener_->departed(server);
    } else if (servers_.contains(server) && listener_ != nullptr) {
      listener_->received(server, mail);
    }
  }
}

void Membership::ended(Epoch epoch) {
  if (epoch != epoch_ || epoch == no_epoch) return;
  epoch_ = no_epoch;
  servers_.clear();
  outgoing_.clear();
  ending_.request_stop();
  if (listener_ != nullptr) listener_->cut_off();
}

}  // namespace daeguk::store::postgres
