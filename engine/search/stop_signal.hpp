// How a search is told to stop. std::stop_token itself does not exist in a standard library without threads.
#pragma once

#include <concepts>

namespace daeguk::engine {

// A view of anything with a `stop_requested()`, such as a std::stop_token, which must outlive it.
class StopSignal {
 public:
  // Never stops.
  StopSignal() = default;

  template <class Source>
    requires(!std::same_as<Source, StopSignal>) && requires(const Source& source) { source.stop_requested(); }
  StopSignal(const Source& source)
      : source_(&source),
        poll_([](const void* erased) { return static_cast<const Source*>(erased)->stop_requested(); }) {}

  // A view of a temporary would dangle.
  template <class Source>
    requires(!std::same_as<Source, StopSignal>)
  StopSignal(const Source&&) = delete;

  bool stop_requested() const { return poll_ != nullptr && poll_(source_); }

 private:
  const void* source_ = nullptr;
  bool (*poll_)(const void* source) = nullptr;
};

}  // namespace daeguk::engine
