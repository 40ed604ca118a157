#pragma once

#include <cstdint>
#include <string>

namespace catur {

/// In Unix seconds, by a clock that may be wrong.
std::int64_t unix_time();

/// In this computer's time zone. `format` is as for strftime.
std::string local_time(std::int64_t time, const char* format);

} // namespace catur
