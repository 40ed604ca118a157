#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/learner.hpp"
#include "app/teach/handed_out.hpp"

namespace catur {

Outcome carry_out(const StudyCommand& command, PlaceStack& places, Library& library, Learner& learner,
                  const HandedOut& handed_out);

} // namespace catur
