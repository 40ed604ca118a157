#include "app/teach/teaching_commands.hpp"

#include "app/class/class_place.hpp"
#include "app/class/tournament_place.hpp"
#include "app/files/contents.hpp"
#include "app/play/review_place.hpp"
#include "app/teach/board_place.hpp"
#include "app/teach/presentation_place.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "exercises/row_reader.hpp"
#include "language/setup_words.hpp"
#include "notation/fen.hpp"
#include "notation/write_pgn.hpp"

namespace catur {

namespace {

struct TeachingCommands {
    const PlaceStack& places;
    Library& library;
    Desk& desk;
    Dice& dice;
    const Catalogue& catalogue;

    Outcome present(const Material& material, const SharedLesson& lesson, std::size_t step) const {
        Route route =
            places.push(std::make_unique<PresentationPlace>(material, Presentation(lesson, step, true), desk));
        if (const auto* page = dynamic_cast<const ClassPlace*>(&places.top())) {
            // It is for that class, and leaving it must not put their marks on the projector.
            if (page->report().school_class)
                Meeting(desk.store(), page->report().school_class).begin();
            route.keep = places.find(Screen::classroom).value_or(0) + 1;
        }
        return Outcome::going(std::move(route));
    }

    Outcome show_on_board(TeachingBoard::State state) const {
        desk.board().load(std::move(state));
        desk.save_board();
        return Outcome::going(route_to_board(places, desk));
    }

    Outcome operator()(const command::Present& wanted) const {
        Material material = wanted.material;
        if (material.kind == Material::Kind::class_set)
            material.seed = dice.roll();
        const auto [lesson, notice] = library.load(material);
        return (lesson ? present(material, lesson, 0) : Outcome{notice ? Status::failed : Status::ignored})
            .telling(notice);
    }

    Outcome operator()(command::PresentThis /*wanted*/) const {
        const Place& top = places.top();
        if (top.screen() == Screen::board && !top.is_presented())
            return Outcome::going(places.push(std::make_unique<BoardPlace>(desk, true)));
        if (const auto* tournament = dynamic_cast<const TournamentPlace*>(&top);
            tournament != nullptr && !top.is_presented())
            return Outcome::going(places.push(tournament->projected()));
        if (top.runner() == nullptr || top.material() == nullptr || top.screen() == Screen::presentation)
            return Outcome::ignored();
        return present(*top.material(), top.runner()->shared_lesson(), top.scene()->step);
    }

    Outcome operator()(command::StopPresenting /*wanted*/) const {
        const std::size_t below = places.find([](const Place& each) { return !each.is_presented(); }).value_or(0);
        return below + 1 < places.size() ? Outcome::going(PlaceStack::back_to(below)) : Outcome::ignored();
    }

    /// None for a file of games.
    std::optional<Material> lesson_to_teach(const std::string& name) const {
        if (lower(name).ends_with(".lesson"))
            return Material::of(name);
        std::error_code ignored;
        if (std::filesystem::exists(name, ignored) && !library.course().find(lower(name)))
            return std::nullopt;
        const auto material = library.material_named(name);
        return material && *material != Material::of(name) ? std::optional(*material) : std::nullopt;
    }

    Outcome operator()(const command::Teach& wanted) const {
        Outcome outcome = Outcome::running({command::Show{Screen::board}});
        if (wanted.source.empty())
            return outcome;
        if (names_a_position(wanted.source))
            outcome.then.emplace_back(command::PasteToBoard{wanted.source});
        else if (const auto lesson = lesson_to_teach(wanted.source))
            outcome.then.emplace_back(command::Present{*lesson});
        else
            outcome.then.emplace_back(command::OpenFiles{{wanted.source}, FileKind::games, wanted.letters});
        return outcome;
    }

    Outcome operator()(command::TakeToBoard /*wanted*/) const {
        const Game* game = places.top().game();
        return game != nullptr ? show_on_board(state_showing(*game, *places.top().scene())) : Outcome::ignored();
    }

    Outcome operator()(command::NewBoard /*wanted*/) const { return show_on_board({}); }

    Outcome operator()(const command::ShelfPosition& wanted) const {
        const Rule* rule = library.rules().about(wanted.rule);
        if (rule == nullptr)
            return Outcome::ignored();
        const Runner page(rule->page);
        return show_on_board(state_showing(page.game(), page.scene()));
    }

    Outcome operator()(const command::PasteToBoard& pasted) const {
        const auto text = decode_text(pasted.text);
        if (!text || trim(*text).empty())
            return Outcome::failure(say("board.nothing-pasted"));
        const ChessText kind = kind_of_text(*text);
        if (kind == ChessText::exercises && (places.top().screen() != Screen::board || has_rows(*text)))
            return Outcome::running({command::PreviewImport{catalogue.plain(say("preview.pasted")), *text}});
        if (kind != ChessText::position)
            return Outcome::running({command::ListGames{catalogue.plain(say("games.pasted")), *text}});
        const auto setup = read_fen(*text);
        if (!setup)
            return Outcome::failure(say("why.bad-fen").with("why", setup.error()));
        // One that cannot be played from goes to the editor, which shows what is wrong with it.
        const auto position = Position::from(*setup);
        const bool is_setting_up =
            places.top().screen() == Screen::board && desk.board().state().mode == BoardMode::set_up;
        Outcome outcome =
            position && !is_setting_up
                ? show_on_board({.tree = GameTree(*position)})
                : show_on_board({.mode = BoardMode::set_up, .setup = position ? position->setup() : *setup});
        return std::move(outcome).telling(Notice{Tone::note, dropped_rights_words(*setup)});
    }

    Outcome operator()(command::ReviewBoard /*wanted*/) const {
        const auto state = desk.board().by_the_rules();
        if (!state)
            return Outcome::failure(state.error());
        const std::vector<GameTree::Index> rest = state->tree.line_from(state->node);
        return start_review(state->tree.game_at(rest.empty() ? state->node : rest.back()), std::nullopt, false,
                            places);
    }

    Outcome operator()(command::CopyPgn /*wanted*/) const {
        const auto state = desk.board().by_the_rules();
        return state ? Outcome{.clipboard = write_pgn(state->tree)} : Outcome::failure(state.error());
    }
};

} // namespace

Outcome carry_out(const TeachingCommand& command, const PlaceStack& places, Library& library, Desk& desk,
                  Dice& dice, const Catalogue& catalogue) {
    return std::visit(TeachingCommands{places, library, desk, dice, catalogue}, command);
}

} // namespace catur
