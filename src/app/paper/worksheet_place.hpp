#pragma once

#include "app/outcome.hpp"
#include "app/paper/sheet_planner.hpp"
#include "app/places/place_stack.hpp"

namespace catur {

/// A worksheet while it is being made to order.
class WorksheetPlace : public Place {
public:
    WorksheetPlace(Library& library, SheetOrder order)
        : Place(Screen::worksheet), planner_(library), order_(std::move(order)), plan_(planner_.plan(order_)) {}

    const SheetOrder& order() const { return order_; }
    const SheetPlan& plan() const { return plan_; }
    void change(SheetOrder order);

    Phrase title() const override { return say("classroom.worksheet"); }
    void write(Json& written) const override { written.object("order", order_.written()); }

private:
    SheetPlanner planner_;
    SheetOrder order_;
    SheetPlan plan_;
};

Outcome carry_out(const WorksheetCommand& command, PlaceStack& places, Library& library, Store& store, Dice& dice,
                  const Catalogue& catalogue);

} // namespace catur
