#pragma once

#include <span>
#include <string_view>

namespace catur::test {

/// Gives any bytes to one of our parsers, and throws if what it reads does not come back the same from being
/// written and read again.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

} // namespace catur::test
