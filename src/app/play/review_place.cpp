#include "app/play/review_place.hpp"

#include "practice/review_lesson.hpp"

namespace catur {

namespace {

class ReviewChore : public Chore {
public:
    ReviewChore(Reviewer reviewer, bool skips_overview, const PlaceStack& places)
        : reviewer_(std::move(reviewer)), skips_overview_(skips_overview), places_(places),
          asked_at_(places.top().id()) {}

    Phrase words() const override { return say("review.working"); }
    float share() const override { return reviewer_.share(); }
    bool advance() override { return is_awaited() && reviewer_.advance(); }

    Outcome finish(bool was_cancelled) override {
        if (was_cancelled || !is_awaited())
            return Outcome::ignored();
        const Review& review = reviewer_.review();
        Material material{Material::Kind::review, review.written().line()};
        if (places_.top().is_presented())
            return Outcome::running({command::Present{material}});
        const auto lesson = std::make_shared<const Lesson>(review_lesson(review));
        const std::size_t first = skips_overview_ && !review.turning_points.empty() ? 1 : 0;
        return Outcome::going(
            places_.push(std::make_unique<ReviewPlace>(std::move(material), Runner(lesson, {}, first))));
    }

private:
    /// Whoever has gone elsewhere, or asked twice, is not pulled back.
    bool is_awaited() const { return places_.top().id() == asked_at_; }

    Reviewer reviewer_;
    bool skips_overview_;
    const PlaceStack& places_;
    int asked_at_;
};

} // namespace

std::unique_ptr<ReviewPlace> ReviewPlace::reopened(const Json& written, Library& library) {
    Material material = Material::from(written.object("material"));
    const SharedLesson lesson = library.load(material).lesson;
    return lesson ? std::make_unique<ReviewPlace>(std::move(material), Runner(lesson, {}, written.object("runner")))
                  : nullptr;
}

Outcome start_review(Game game, std::optional<Color> side, bool skips_overview, const PlaceStack& places) {
    if (game.plies().empty())
        return Outcome::failure(say("review.no-moves"));
    Outcome outcome;
    outcome.chores.push_back(
        std::make_unique<ReviewChore>(Reviewer(std::move(game), side), skips_overview, places));
    return outcome;
}

} // namespace catur
