#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/learner.hpp"
#include "language/catalogue.hpp"

namespace catur {

/// With `keeps_files`, a game that is replaced before its end is also written to the data folder as PGN.
Outcome carry_out(const PlayCommand& command, PlaceStack& places, Library& library, Learner& learner, Dice& dice,
                  const Catalogue& catalogue, bool keeps_files);

} // namespace catur
