#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"
#include "language/catalogue.hpp"

namespace catur {

Outcome carry_out(const TeachingCommand& command, const PlaceStack& places, Library& library, Desk& desk,
                  Dice& dice, const Catalogue& catalogue);

} // namespace catur
