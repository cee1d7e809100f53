// The reply to a command, once it is stored.
#pragma once

#include "server/rooms/subscribers.hpp"
#include "server/rooms/task.hpp"

namespace daeguk::rooms {

// It comes before `entries` are applied and published. Those whom the command seats are subscribed.
void acknowledge(const Task& task, const match::Journal& entries, const protocol::View& view,
                 Subscribers& subscribers);

}  // namespace daeguk::rooms
