#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/roster.hpp"
#include "app/teach/desk.hpp"
#include "base/dice.hpp"
#include "language/catalogue.hpp"

namespace catur {

/// `seated` is the id of whoever is learning.
Outcome carry_out(const ClassCommand& command, PlaceStack& places, Library& library, Roster& roster, Desk& desk,
                  Dice& dice, const Catalogue& catalogue, const std::string& seated);

} // namespace catur
