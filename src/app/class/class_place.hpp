#pragma once

#include "app/class/class_overview.hpp"
#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/profiles/roster.hpp"
#include "app/teach/desk.hpp"

namespace catur {

/// The class at a glance.
class ClassPlace : public Place {
public:
    ClassPlace(const Library& library, const Roster& roster, Desk& desk, const Json& written);

    const ClassOverview& overview() const { return *overview_; }
    const std::vector<ClassRule>& broken_rules() const { return broken_rules_; }
    void choose(const std::optional<std::string>& school_class);

    void write(Json& written) const override;
    Outcome show() override;

private:
    const Library& library_;
    const Roster& roster_;
    Desk& desk_;
    std::shared_ptr<ClassOverview> overview_ =
        std::make_shared<ClassOverview>(); ///< shared with the chore that reads it
    std::vector<ClassRule> broken_rules_;
    std::optional<int> surveyed_; ///< the roster's revision then
};

} // namespace catur
