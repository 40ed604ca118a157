#pragma once

#include "rules/piece.hpp"

#include <string>

namespace catur {

/// How a teacher's file is to be read, where Catur's own guess will not do.
struct ImportOptions {
    enum class As : std::uint8_t { it_looks, exercises, demos };

    As as = As::it_looks;
    std::optional<Color> side; ///< the learner's
    std::string letters;       ///< the language whose piece letters it has

    friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

} // namespace catur
