#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "app/profiles/learner.hpp"
#include "app/profiles/roster.hpp"
#include "app/teach/desk.hpp"

namespace catur {

/// The one thing that knows every kind of place. It opens pages, and reopens what has been written down.
class PlaceMaker {
public:
    /// Raise it for a change that older stacks cannot be read by, and go on reading those.
    static constexpr int format = 1;

    PlaceMaker(Library& library, Learner& learner, Roster& roster, Desk& desk)
        : library_(library), learner_(learner), roster_(roster), desk_(desk) {}

    /// The welcome screen, or a screen that is_page().
    std::unique_ptr<Place> page(Screen screen);
    /// Null if what it was about has gone.
    std::unique_ptr<Place> reopen(const Json& written);

    static Json written(const Place& place);

private:
    std::unique_ptr<Place> make(Screen screen, const Json& written);

    Library& library_;
    Learner& learner_;
    Roster& roster_;
    Desk& desk_;
};

} // namespace catur
