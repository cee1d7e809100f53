// A WebSocket connection: frames in to the gateway, frames out from it.
#pragma once

#include <memory>
#include <string>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/transport/session.hpp"

namespace daeguk::transport {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Completes the handshake that `upgrade` began, and serves the connection until it ends.
void serve_websocket(ListenerState& state, AcceptedConnection accepted, const HttpRequest& upgrade,
                     std::string client);

}  // namespace daeguk::transport
