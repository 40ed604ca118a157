#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catur {

enum class Appearance : std::uint8_t { light, dark, contrast };

inline constexpr std::array appearances{Appearance::light, Appearance::dark, Appearance::contrast};

constexpr std::string_view name(Appearance appearance) {
    constexpr std::array names{"light", "dark", "contrast"};
    return names[static_cast<std::size_t>(appearance)];
}

} // namespace catur
