#pragma once

#include "app/command.hpp"
#include "app/profiles/settings.hpp"

namespace catur {

/// None if the command names a value that is not on offer.
std::optional<Settings> changed_by(const SettingCommand& command, Settings settings);

} // namespace catur
