#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"
#include "language/catalogue.hpp"
#include "store/progress.hpp"

namespace catur {

Outcome carry_out(const ExportCommand& command, const PlaceStack& places, Library& library, Desk& desk,
                  Progress& progress, const Catalogue& catalogue);

} // namespace catur
