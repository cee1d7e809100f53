// A value, or the reason there is none: the part of C++23's std::expected that this project needs.
#pragma once

#include <cassert>
#include <concepts>
#include <type_traits>
#include <utility>
#include <variant>

namespace daeguk {

template <class T, class Error>
class [[nodiscard]] Result {
 public:
  template <std::convertible_to<T> U = T>
    requires(!std::same_as<std::remove_cvref_t<U>, Error> && !std::same_as<std::remove_cvref_t<U>, Result>)
  Result(U&& value) : state_(std::in_place_index<0>, std::forward<U>(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }

  T& operator*() { return held<0>(state_); }
  const T& operator*() const { return held<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return held<1>(state_); }

 private:
  // std::get would throw, and the WebAssembly build has no exceptions.
  template <std::size_t Index>
  static auto& held(auto& state) {
    assert(state.index() == Index);
    if (state.index() != Index) __builtin_trap();
    return *std::get_if<Index>(&state);
  }

  std::variant<T, Error> state_;
};

}  // namespace daeguk
