#pragma once

#include "app/library/library.hpp"
#include "app/places/place_stack.hpp"
#include "lesson/run/runner.hpp"

namespace catur {

/// A game's review. It needs no learner and earns nothing, so a teacher can go through anybody's game.
class ReviewPlace : public Place {
public:
    ReviewPlace(Material material, Runner runner)
        : Place(Screen::review), material_(std::move(material)), runner_(std::move(runner)) {}
    /// Null if it cannot be read.
    static std::unique_ptr<ReviewPlace> reopened(const Json& written, Library& library);

    const Scene* scene() const override { return &runner_.scene(); }
    const Runner* runner() const override { return &runner_; }
    const Material* material() const override { return &material_; }
    void write(Json& written) const override {
        written.object("material", material_.written()).object("runner", runner_.written());
    }
    Outcome act(const Action& action) override { return revised_if(runner_.act(action)); }

private:
    Material material_;
    Runner runner_;
};

/// Reviews the moves of `side`, or of both, as a chore, and then opens that at the overview or the first retry.
Outcome start_review(Game game, std::optional<Color> side, bool skips_overview, const PlaceStack& places);

} // namespace catur
