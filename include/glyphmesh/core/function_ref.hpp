// A borrowed callable, so that a stage with a callback is compiled once.
#pragma once

#include <type_traits>

namespace glyphmesh::detail {

template <class Signature>
class FunctionRef;

// The callable must outlive the reference, and be callable as const.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable, class = std::enable_if_t<!std::is_same_v<Callable, FunctionRef>>>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Return {
              return (*static_cast<const Callable*>(target))(arguments...);
          }) {}

    explicit operator bool() const { return call_ != nullptr; }
    Return operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

private:
    const void* callable_ = nullptr;
    Return (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace glyphmesh::detail
