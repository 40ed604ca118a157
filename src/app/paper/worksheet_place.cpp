#include "app/paper/worksheet_place.hpp"

#include "base/dispatch.hpp"
#include "base/text.hpp"
#include "classroom/gradebook/records.hpp"
#include "print/worksheet.hpp"

namespace catur {
namespace {

/// Null unless the plan has nothing to print.
std::optional<Outcome> failure_of(const SheetPlan& plan) {
    if (plan.fault.empty() && !plan.sheet.versions.empty())
        return std::nullopt;
    Outcome outcome{Status::failed, plan.notices};
    return std::move(outcome).telling(Notice{Tone::wrong, plan.fault});
}

Outcome offer_sheet(const SheetPlan& plan, Store& store, const Catalogue& catalogue) {
    if (auto failure = failure_of(plan))
        return std::move(*failure);
    const std::string title = catalogue.plain(plan.sheet.title);
    FileRequest request{
        say("export.worksheet"), {".html"}, file_stem(title) + ".html", worksheet(plan.sheet, catalogue)};
    request.on_saved = [&store, title, questions = plan.questions] {
        PrintedSheet::remember(store, title, questions);
    };
    return {.notices = plan.notices, .file_request = std::move(request)};
}

/// A lesson has the first claim to a name that a theme has too.
Result<Material, Phrase> printable_named(const std::string& name, const ImportOptions& reading, Library& library) {
    const auto theme = library.course().find(lower(name)) ? std::nullopt : theme_named(name);
    return theme ? Material::of(*theme) : library.material_named(name, reading);
}

Outcome export_sheet(const command::ExportWorksheet& wanted, Library& library, Store& store, Dice& dice,
                     const Catalogue& catalogue) {
    SheetOrder order = wanted.order;
    order.seed = dice.roll();
    for (const std::string& name : wanted.names) {
        const auto material = printable_named(name, wanted.reading, library);
        if (!material)
            return Outcome::failure(material.error());
        order.sources.push_back(*material);
    }
    for (const Material& source : order.sources)
        if (source.kind == Material::Kind::class_set &&
            facts_of(*theme_named(source.name)).kind == ThemeFacts::Kind::other)
            return Outcome::failure(say("problem.personal-theme"));
    return offer_sheet(SheetPlanner(library).plan(order), store, catalogue);
}

} // namespace

void WorksheetPlace::change(SheetOrder order) {
    order_ = std::move(order);
    plan_ = planner_.plan(order_);
}

Outcome carry_out(const WorksheetCommand& command, PlaceStack& places, Library& library, Store& store, Dice& dice,
                  const Catalogue& catalogue) {
    auto* open = places.top_as<WorksheetPlace>();
    return dispatch(
        command,
        [&](const command::OrderWorksheet& wanted) {
            auto place = std::make_unique<WorksheetPlace>(
                library, SheetOrder{.sources = {wanted.material}, .seed = dice.roll()});
            if (auto failure = failure_of(place->plan()))
                return std::move(*failure);
            const std::vector<Notice> notices = place->plan().notices;
            return Outcome{.notices = notices, .route = places.replace(std::move(place), Screen::classroom)};
        },
        [&](const command::ChangeWorksheet& wanted) {
            if (open == nullptr || wanted.order.sources.empty())
                return Outcome::ignored();
            open->change(wanted.order);
            return Outcome();
        },
        [&](command::SaveWorksheet) {
            return open != nullptr ? offer_sheet(open->plan(), store, catalogue) : Outcome::ignored();
        },
        [&](const command::ExportWorksheet& wanted) {
            return export_sheet(wanted, library, store, dice, catalogue);
        });
}

} // namespace catur
