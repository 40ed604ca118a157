#pragma once

#include "app/library/library.hpp"
#include "app/outcome.hpp"
#include "app/places/place_stack.hpp"

namespace catur {

Outcome carry_out(const ImportCommand& command, PlaceStack& places, Library& library, Store& store);

} // namespace catur
