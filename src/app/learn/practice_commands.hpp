#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/learner.hpp"

namespace catur {

Outcome carry_out(const PracticeCommand& command, const PlaceStack& places, Library& library, Learner& learner,
                  Dice& dice);

/// `set` has the title of `theme`, and `more` asks for the one after it.
Outcome open_set(Lesson set, std::optional<Theme> theme, const command::Practise& more, const PlaceStack& places,
                 const Course& course, Learner& learner);

} // namespace catur
