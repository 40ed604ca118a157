#include "app/places/rule_places.hpp"

#include "app/outcome.hpp"

namespace catur {

void RuleListPlace::search(const std::string& query) {
    found_ = book_.search(query);
    query_ = query;
}

Outcome RulePlace::act(const Action& action) {
    // A rule's page has nowhere to go on to.
    const bool leaves =
        std::holds_alternative<action::Next>(action) || std::holds_alternative<action::Skip>(action);
    return revised_if(!leaves && runner_.act(action));
}

} // namespace catur
