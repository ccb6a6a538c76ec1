// A function of any type, for code that is compiled once.
#pragma once

#include <concepts>
#include <type_traits>

namespace hitmask::detail {

// It does not own the function, which must outlast it.
template <class... Arguments>
class Callback {
public:
    template <std::invocable<Arguments...> Function>
        requires(!std::is_same_v<Function, Callback>)
    Callback(const Function& function)
        : call_([](const void* erased, Arguments... arguments) {
              (*static_cast<const Function*>(erased))(arguments...);
          }),
          function_(&function) {}

    void operator()(Arguments... arguments) const { call_(function_, arguments...); }

private:
    void (*call_)(const void* function, Arguments... arguments);
    const void* function_;
};

}  // namespace hitmask::detail
