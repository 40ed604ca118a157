#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/learner.hpp"

namespace catur {

Outcome carry_out(const StudyCommand& command, PlaceStack& places, Library& library, Learner& learner);

} // namespace catur
