#pragma once

#include "app/outcome.hpp"
#include "app/profiles/learner.hpp"
#include "app/profiles/roster.hpp"

namespace catur {

/// A new profile starts in `language`, unless that is empty.
Outcome carry_out(const ProfileCommand& command, Roster& roster, Learner& learner, const std::string& language);

} // namespace catur
