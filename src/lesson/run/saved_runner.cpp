#include "base/lists.hpp"
#include "lesson/run/runner.hpp"
#include "scene/action_text.hpp"

#include <utility>

namespace catur {

// A Runner has no clock and no chance, so the actions since a step began are all that it takes to bring it back.

Runner::Runner(std::shared_ptr<const Lesson> lesson, StarsByStep earlier, const Json& written)
    : lesson_(std::move(lesson)), visits_(lesson_->steps.size()), stars_(std::move(earlier)) {
    constexpr int most_slips = 1'000'000;
    const auto index_of = [&](const std::string& name) {
        const Step* step = first_where(lesson_->steps, [&](const Step& each) { return each.name == name; });
        return step != nullptr ? std::optional<std::size_t>(step - lesson_->steps.data()) : std::nullopt;
    };
    for (const Json& saved : written.objects("steps")) {
        const auto at = index_of(saved.text("name"));
        if (!at)
            continue;
        visits_[*at] = {.slips = std::clamp(saved.number("slips"), 0, most_slips),
                        .carried = std::clamp(saved.number("carried"), 0, most_slips),
                        .stars = saved.number("stars"),
                        .ever_slipped = saved.flag("slipped"),
                        .has_verdict = saved.flag("judged"),
                        .log = saved.texts("actions")};
        if (const int best = std::min(saved.number("best"), most_stars); best > 0)
            stars_[saved.text("name")] = std::max(stars_[saved.text("name")], best);
        if (visits_[*at].log.empty())
            visits_[*at].start_afresh();
    }
    // The number is for a step that its author has renamed.
    const std::size_t number = std::clamp(written.number("number"), 0, count_of(visits_) - 1);
    step_ = written.flag("ended") ? visits_.size() : index_of(written.text("step")).value_or(number);
    if (at_end() || visit().log.empty() || !replay())
        begin(step_);
}

Json Runner::written() const {
    std::vector<Json> steps;
    for (std::size_t at = 0; at < visits_.size(); ++at) {
        const Visit& each = visits_[at];
        const auto best = stars_.find(lesson_->steps[at].name);
        if (each.log.empty() && !each.has_verdict && best == stars_.end())
            continue;
        steps.emplace_back()
            .text("name", lesson_->steps[at].name)
            .number("slips", each.slips)
            .number("carried", each.carried)
            .number("stars", each.stars)
            .number("best", best != stars_.end() ? best->second : 0)
            .flag("slipped", each.ever_slipped)
            .flag("judged", each.has_verdict)
            .texts("actions", each.log.size() < most_logged_actions ? each.log : std::vector<std::string>());
    }
    Json json;
    json.text("step", at_end() ? "" : step().name)
        .number("number", static_cast<int>(step_))
        .flag("ended", at_end());
    json.objects("steps", steps);
    return json;
}

bool Runner::replay() {
    const std::size_t here = step_;
    Visit saved = std::exchange(visit(), {.carried = visit().carried, .has_verdict = true});
    const StarsByStep stars = stars_;
    const std::optional<Answer> answer = answer_;
    const int mistakes = mistakes_;

    begin(here);
    const bool was_followed = all_of(saved.log, [&](const std::string& text) {
        const auto action = read_action(text);
        return action && act(std::holds_alternative<action::GoTo>(*action) ? action::GoTo{here} : *action) &&
               step_ == here;
    });

    // None of that has happened now.
    step_ = here;
    stars_ = stars;
    answer_ = answer;
    mistakes_ = mistakes;
    visit().ever_solved = false;
    visit().ever_slipped = saved.ever_slipped;
    visit().has_verdict = saved.has_verdict;
    if (was_followed && visit().slips == saved.slips && visit().stars == saved.stars)
        return true;
    saved.start_afresh();
    visit() = std::move(saved);
    plies_back_ = 0;
    return false;
}

} // namespace catur
