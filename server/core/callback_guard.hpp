// Drops a callback whose owner has been destroyed before it comes. For one thread only.
#pragma once

#include <memory>
#include <utility>

namespace daeguk {

class CallbackGuard {
 public:
  CallbackGuard() = default;
  CallbackGuard(const CallbackGuard&) = delete;
  CallbackGuard& operator=(const CallbackGuard&) = delete;

  // `callback`, for as long as this guard lives.
  auto wrap(auto callback) const {
    return [alive = std::weak_ptr(alive_), callback = std::move(callback)](auto&&... answer) {
      if (!alive.expired()) callback(std::forward<decltype(answer)>(answer)...);
    };
  }

 private:
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace daeguk
