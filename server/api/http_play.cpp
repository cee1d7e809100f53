#include "server/api/http_play.hpp"

#include <utility>

#include "protocol/envelope.hpp"
#include "server/core/callback_guard.hpp"
#include "server/session/client.hpp"
#include "server/session/connection_limits.hpp"

namespace daeguk::api {
namespace {

constexpr Millis linger_for = std::chrono::seconds(30);
// Past events come at once, unless their match is changing servers.
constexpr Millis catch_up_within = std::chrono::seconds(10);

}  // namespace

// The gateway calls it in the middle of its own work, so all that it does in turn is put off.
class HttpPlay::Connection final : public session::Peer {
 public:
  Connection(HttpPlay& owner, const Request& request, Wanted wanted, Respond respond)
      : owner_(owner),
        wanted_(wanted),
        respond_(std::move(respond)),
        client_(owner.gateway_.connect(*this, request.client)),
        timer_(owner.gateway_.timers(), [this] { on_timer(); }),
        on_cancel_(request.cancelled, Cancel{this}) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override { client_->peer = nullptr; }

  // The request is sent without waiting for the reply to `hello`, so that a move is timed as it arrives.
  void start(std::list<Connection>::iterator place, const std::string& hello, const std::string& then) {
    place_ = place;
    replies_due_ = then.empty() ? 1 : 2;
    owner_.gateway_.receive(client_, hello);
    if (!then.empty() && !refusal_) owner_.gateway_.receive(client_, then);
  }

  void reply(std::int64_t /*request_id*/, std::string text) override {
    if (!respond_ || refusal_) return;
    protocol::BareReply bare = protocol::without_envelope(text);
    if (--replies_due_ > 0 && !bare.refusal) return;
    refusal_ = bare.refusal;
    Millis wait = refusal_ ? Millis{} : wanted_.wait;
    if (!refusal_ && wanted_.kind == Wanted::Kind::events) {
      const auto [seq, over] = protocol::read_watch_reply(text);
      last_seq_ = seq;
      if (over) wait = {};
      if (seq > wanted_.since) wait = catch_up_within;
    } else {
      members_ = std::move(bare.members);
    }
    respond_after(wait);
  }

  void send(session::Frame frame) override {
    if (!respond_ || replies_due_ > 0 || wanted_.kind == Wanted::Kind::reply) return;
    bytes_sent_ += frame->size();
    const auto seq = protocol::seq_of_event(*frame);
    const bool is_wanted = seq || wanted_.kind == Wanted::Kind::notices;
    if (is_wanted) (collected_ += collected_.empty() ? "" : ",") += *frame;
    const bool full = !collected_.empty() && bytes_sent_ > session::catch_up_allowance(owner_.limits_);
    if (full || (is_wanted && seq.value_or(last_seq_) >= last_seq_)) respond_after({});
  }

  std::size_t unsent() const override { return collected_.empty() ? 0 : bytes_sent_; }

 private:
  struct Cancel {
    Connection* connection;
    void operator()() const {
      if (connection->respond_) connection->respond_after({});
    }
  };

  // At once is not by the timer, since a stopping server runs none.
  void respond_after(Millis wait) {
    if (wait > Millis{}) {
      timer_.set_by(owner_.runtime_.now().tick + wait);
    } else if (!std::exchange(ready_, true)) {
      timer_.cancel();
      owner_.runtime_.defer(client_->address, guard_.wrap([this] {
        if (respond_) on_timer();
      }));
    }
  }

  void on_timer() {
    if (!respond_) {
      close();
      return;
    }
    const bool answered = refusal_ || replies_due_ == 0;
    std::exchange(respond_, nullptr)(response());
    members_ = collected_ = std::string();
    if (!answered || !linger()) close();
  }

  Response response() const {
    if (refusal_) return error_response(*refusal_, '{' + members_ + '}');
    if (replies_due_ > 0)
      return error_response(
          {Code::unavailable, "the server is stopping, so this may or may not have been stored"});
    if (wanted_.kind == Wanted::Kind::events) return api_response(R"({"events":[)" + collected_ + "]}");
    const std::string notices =
        wanted_.kind == Wanted::Kind::notices ? R"(,"notices":[)" + collected_ + ']' : "";
    return api_response('{' + members_ + notices + '}');
  }

  bool linger() {
    if (!client_->player) return false;
    if (const auto earlier = owner_.lingering_.find(*client_->player); earlier != owner_.lingering_.end())
      earlier->second->close();
    if (owner_.lingering_.size() >= owner_.limits_.max_connections) return false;
    ticket_ = owner_.lingering_per_address_.take(client_->address);
    if (!ticket_) return false;
    owner_.lingering_[lingers_for_ = *client_->player] = this;
    timer_.set(owner_.runtime_.now().tick + linger_for);
    return true;
  }

  // Destroys it.
  void close() {
    if (ticket_) owner_.lingering_.erase(lingers_for_);
    owner_.gateway_.disconnect(client_);
    owner_.connections_.erase(place_);
  }

  HttpPlay& owner_;
  Wanted wanted_;
  Respond respond_;  // Null once it has been called.
  gateway::ClientHandle client_;
  Timer timer_;
  std::list<Connection>::iterator place_;
  int replies_due_ = 0;
  bool ready_ = false;
  std::optional<Code> refusal_;
  std::string members_;        // Of the reply.
  std::string collected_;      // Events or notices, with commas between.
  std::int64_t last_seq_ = 0;  // The match's, as of the reply to `watch`.
  std::size_t bytes_sent_ = 0;
  Quota::Ticket ticket_;  // While it lingers.
  match::PlayerId lingers_for_ = 0;
  CallbackGuard guard_;
  std::stop_callback<Cancel> on_cancel_;
};

HttpPlay::HttpPlay(gateway::Gateway& gateway, Runtime& runtime, const Limits& limits)
    : gateway_(gateway),
      runtime_(runtime),
      limits_(limits),
      lingering_per_address_(limits.client.connections_per_address) {}

HttpPlay::~HttpPlay() = default;

void HttpPlay::exchange(const Request& request, const std::string& hello, const std::string& then,
                        Wanted wanted, Respond respond) {
  // A server that is cut off from its cluster can say nothing true of who is present.
  if (const auto refusal = gateway_.refuse_connections()) {
    respond(error_response(*refusal));
    return;
  }
  const auto place = connections_.emplace(connections_.end(), *this, request, wanted, std::move(respond));
  place->start(place, hello, then);
}

}  // namespace daeguk::api
