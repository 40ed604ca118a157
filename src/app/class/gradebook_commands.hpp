#pragma once

#include "app/command.hpp"
#include "app/library/library.hpp"
#include "app/outcome.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

Outcome carry_out(const GradebookCommand& command, PlaceStack& places, const Library& library, Desk& desk);

} // namespace catur
