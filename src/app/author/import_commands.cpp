#include "app/author/import_commands.hpp"

#include "app/author/import_place.hpp"
#include "app/author/imported_lesson.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "exercises/collection_import.hpp"
#include "language/glyphs.hpp"

namespace catur {
namespace {

using Use = command::UseImport::Use;

Command use_of(Use use, const std::string& collection) {
    switch (use) {
    case Use::present: return command::Present{{Material::Kind::collection, collection}};
    case Use::worksheet: return command::OrderWorksheet{{Material::Kind::collection, collection}};
    case Use::homework: return command::SetHomework{{.title = collection, .excerpts = {{collection}}}};
    case Use::practise: return command::Practise{.collection = collection};
    default: return command::Show{Screen::classroom};
    }
}

Command use_of(Use use, const std::filesystem::path& file, const std::string& title) {
    switch (use) {
    case Use::present: return command::Present{Material::of(file)};
    case Use::worksheet: return command::OrderWorksheet{Material::of(file)};
    case Use::homework: return command::AssignHomework{file, title};
    case Use::practise: return command::StartLesson{file.string()};
    case Use::edit: return command::EditLesson{file};
    default: return command::Show{Screen::classroom};
    }
}

class CollectingChore : public Chore {
public:
    CollectingChore(const ImportPlace& place, const std::filesystem::path& data_folder, Use use)
        : import_(place.import(), data_folder, place.chosen_title()), title_(place.chosen_title()), use_(use) {}

    Phrase words() const override {
        return say("import.working")
            .with("file", title_)
            .with("count", import_.counts().imported + import_.counts().already_had);
    }
    float share() const override { return import_.share(); }

    bool advance() override {
        import_.advance();
        return !import_.is_done();
    }

    Outcome finish(bool was_cancelled) override {
        if (!import_.fault().empty())
            return Outcome::failure(import_.fault());
        // Nothing is kept until all of it is.
        if (was_cancelled)
            return {};
        Outcome outcome = Outcome::good_news(say("preview.collected").with("title", import_.title()));
        outcome.then.push_back(use_of(use_, import_.title()));
        return outcome;
    }

private:
    CollectionImport import_;
    std::string title_;
    Use use_;
};

Outcome use_as_lesson(const ImportPlace& place, Use use, Library& library) {
    Script script = place.import()->script(place.chosen_title());
    const int kept = count_of(script.sections);
    const auto file = keep_imported_lesson(std::move(script), library);
    if (!file)
        return Outcome::failure(file.error());
    Outcome outcome;
    if (kept < place.import()->exercises() + place.import()->demos())
        outcome.notices.push_back({Tone::note, say("study.too-many").with("most", kept)});
    if (use == Use::keep)
        outcome.add(Outcome::good_news(say("own.opened").with("title", place.chosen_title())));
    outcome.then.push_back(use_of(use, *file, place.chosen_title()));
    return outcome;
}

Outcome use_import(const ImportPlace& place, command::UseImport wanted, Library& library, Store& store) {
    const Import& import = *place.import();
    if (!import.is_done())
        return Outcome::ignored();
    Outcome outcome;
    if (import.entries().empty())
        outcome = Outcome::failure(problem_words({place.file().string(), {0, import.why_nothing()}}));
    else if (store.has_folder_vanished())
        outcome = Outcome::failure(say("store.folder-away"));
    else if (import.is_collection())
        outcome.chores.push_back(std::make_unique<CollectingChore>(place, store.folder(), wanted.use));
    else
        outcome = use_as_lesson(place, wanted.use, library);
    if (wanted.is_unseen)
        outcome.notices.push_back({Tone::note, {}, place.problems()});
    return outcome;
}

} // namespace

Outcome carry_out(const ImportCommand& command, PlaceStack& places, Library& library, Store& store) {
    auto* open = places.top_as<ImportPlace>();
    return dispatch(
        command,
        [&](const command::PreviewImport& source) {
            // Several files that are dropped together lie one on another.
            return Outcome::going(places.push(std::make_unique<ImportPlace>(source, store)));
        },
        [&](const command::ReadImportAs& wanted) {
            return open != nullptr ? open->read_again(wanted.options) : Outcome::ignored();
        },
        [&](const command::RenameImport& wanted) {
            if (open == nullptr)
                return Outcome::ignored();
            open->rename(drawable(wanted.title));
            return Outcome();
        },
        [&](command::ListImportedGames) {
            if (open == nullptr)
                return Outcome::ignored();
            const Import& import = *open->import();
            return Outcome::running(
                {command::ListGames{import.name(), import.text(), import.options().letters, open->file()}});
        },
        [&](command::UseImport wanted) {
            return open != nullptr ? use_import(*open, wanted, library, store) : Outcome::ignored();
        });
}

} // namespace catur
