#include "app/class/quick_quiz.hpp"

#include "base/lists.hpp"
#include "practice/drills.hpp"

#include <algorithm>
#include <array>

namespace catur {
namespace {

constexpr std::size_t quiz_length = 6;
constexpr std::size_t most_quiz_rules = 3;

/// A piece's drill has that piece to move, among only those that the course teaches before it.
DrillRequest request_for(const std::string& rule, std::uint32_t number) {
    constexpr std::array taught{Role::rook, Role::bishop, Role::queen, Role::knight, Role::pawn, Role::king};
    DrillRequest request{*drill_for(rule), number, reason_named(rule)};
    const auto* piece =
        std::find_if(taught.begin(), taught.end(), [&](Role role) { return rule.starts_with(name(role)); });
    if (request.theme == Theme::legal_squares && piece != taught.end()) {
        request.roles.assign(taught.begin(), piece + 1);
        std::swap(request.roles[number % request.roles.size()], request.roles.back());
    }
    return request;
}

} // namespace

Material quick_quiz(const ClassReport& report, Dice& dice) {
    std::vector<std::string> rules;
    const auto offer = [&](const std::string& rule) {
        if (drill_for(rule) && !contains(rules, rule) && rules.size() < most_quiz_rules)
            rules.push_back(rule);
    };
    for (const Reteaching& weak : report.teach_again)
        offer(drill_for(weak.rule) ? weak.rule : weak.topic->to_present.name);
    const bool has_weak_rules = !rules.empty();
    for (auto asked = report.book.questions.rbegin(); !has_weak_rules && asked != report.book.questions.rend();
         ++asked)
        if (!report.school_class || is_same_class(asked->school_class, *report.school_class))
            offer(asked->question.rule);
    if (rules.empty())
        rules.emplace_back(name(Role::rook));

    // Numbers in a row go through a drill's cases, so that the right answers differ.
    Material quiz{Material::Kind::set};
    const std::uint32_t first = dice.roll() % 1'000'000'000;
    for (std::size_t at = 0; at < quiz_length; ++at)
        quiz.items.push_back(
            drill(request_for(rules[at * rules.size() / quiz_length], first + static_cast<std::uint32_t>(at)))
                .recipe);
    dice.shuffle(quiz.items);
    return quiz;
}

} // namespace catur
