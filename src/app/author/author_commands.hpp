#pragma once

#include "app/library/library.hpp"
#include "app/outcome.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

Outcome carry_out(const AuthorCommand& command, const PlaceStack& places, Library& library, Desk& desk,
                  const Catalogue& catalogue);

} // namespace catur
