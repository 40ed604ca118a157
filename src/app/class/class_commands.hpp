#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/roster.hpp"

namespace catur {

/// `seated` is the id of whoever is learning.
Outcome carry_out(const ClassCommand& command, PlaceStack& places, Library& library, Roster& roster,
                  const std::string& seated);

} // namespace catur
