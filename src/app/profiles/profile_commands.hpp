#pragma once

#include "app/outcome.hpp"
#include "app/profiles/learner.hpp"
#include "app/profiles/roster.hpp"

namespace catur {

Outcome carry_out(const ProfileCommand& command, Roster& roster, Progress& progress);

} // namespace catur
