// Hands each WebSocket request to the service that answers it. A new request adds its `serve` here.
#pragma once

#include <concepts>

#include "server/gateway/match_router.hpp"
#include "server/gateway/tournament_service.hpp"

namespace daeguk::gateway {

class Dispatcher {
 public:
  Dispatcher(accounts::AccountService& accounts, MatchRouter& router, lobby::Lobby& lobby,
             TournamentService& tournaments, store::Store& store, const protocol::Defaults& defaults,
             const Limits& limits)
      : accounts_(accounts),
        router_(router),
        lobby_(lobby),
        tournaments_(tournaments),
        store_(store),
        defaults_(defaults),
        limits_(limits) {}

  // Sees to the reply.
  void dispatch(const RequestContext& context, protocol::Request request);

 private:
  void defer(const RequestContext& context, protocol::Request request);

  // Each returns a refusal, or else sees to the reply.
  using Refused = std::optional<Refusal>;
  static Refused serve(const RequestContext& context, protocol::Ping ping);
  Refused serve(const RequestContext& context, const protocol::Hello& hello);
  template <class Own>
    requires std::same_as<Own, protocol::NewRecoveryCode> || std::same_as<Own, protocol::Rename> ||
             std::same_as<Own, protocol::DeleteNickname> || std::same_as<Own, protocol::SignOut> ||
             std::same_as<Own, protocol::BecomeBot>
  Refused serve(const RequestContext& context, const Own& request) {
    return context.responder.client->player ? accounts_.serve(context.responder, request)
                                            : session::nickname_first();
  }
  Refused serve(const RequestContext& context, const protocol::Create& create);
  Refused serve(const RequestContext& context, const protocol::Seek& seek);
  Refused serve(const RequestContext& context, protocol::Unseek unseek);
  Refused serve(const RequestContext& context, const protocol::EnterLobby& request);
  Refused serve(const RequestContext& context, protocol::LeaveLobby request);
  Refused serve(const RequestContext& context, protocol::MatchRequest request);
  Refused serve(const RequestContext& context, const protocol::CreateTournament& create);
  Refused serve(const RequestContext& context, protocol::TournamentRequest request);
  // The responder, with its request counted against its address.
  Expected<session::Responder> counted(session::Responder responder);

  accounts::AccountService& accounts_;
  MatchRouter& router_;
  lobby::Lobby& lobby_;
  TournamentService& tournaments_;
  store::Store& store_;
  const protocol::Defaults& defaults_;
  const Limits& limits_;
  // It bounds how much of one address's work another's move can find ahead of it, in a room or on the bus.
  Quota unanswered_{limits_.client.unanswered_per_address};
};

}  // namespace daeguk::gateway
