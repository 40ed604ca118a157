#pragma once

#include "base/dates.hpp"
#include "base/phrase.hpp"

namespace catur {

/// "Wed 30 Dec"
Phrase short_date(Day day);
/// "30 December 2026"
Phrase long_date(Day day);

} // namespace catur
