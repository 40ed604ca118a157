#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

Outcome carry_out(const NavigationCommand& command, PlaceStack& places, const Library& library, Desk& desk);

/// The place with a board that waits beneath the rule book, or null.
const Place* waiting_beneath_rules(const PlaceStack& places);

} // namespace catur
