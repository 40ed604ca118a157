#pragma once

#include "app/command.hpp"
#include "app/outcome.hpp"
#include "app/places/place.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"
#include "classroom/class_table.hpp"

#include <vector>

namespace catur {

/// A class list while the teacher checks the guess. None of it is ever written down.
class ClassListPlace : public Place {
public:
    explicit ClassListPlace(ClassTable table)
        : Place(Screen::class_list), table_(std::move(table)), pupils_(table_.pupils()) {}

    const ClassTable& table() const { return table_; }
    const std::vector<Profile>& pupils() const { return pupils_; }

    template <class Change>
    Outcome change(Change apply) {
        apply(table_);
        pupils_ = table_.pupils();
        return {};
    }

private:
    ClassTable table_;
    std::vector<Profile> pupils_;
};

Outcome carry_out(const ClassListCommand& command, PlaceStack& places, Desk& desk);

} // namespace catur
