#pragma once

#include <utility>
#include <variant>

namespace catur {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// Calls the one of `cases` that takes what `variant` holds. A missing case does not compile.
template <class Variant, class... Cases>
decltype(auto) dispatch(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

template <class... Kinds, class Variant>
bool is_one_of(const Variant& variant) {
    return (std::holds_alternative<Kinds>(variant) || ...);
}

} // namespace catur
