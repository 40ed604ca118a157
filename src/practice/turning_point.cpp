#include "practice/turning_point.hpp"

#include "notation/fen.hpp"
#include "rules/legal_moves.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

constexpr std::string_view prefix = "game:";

} // namespace

std::string turning_point_id(const Position& position) {
    return std::string(prefix) + write_fen(position);
}

std::optional<Puzzle> turning_point(std::string_view id) {
    if (!id.starts_with(prefix))
        return std::nullopt;
    const auto setup = read_fen(id.substr(prefix.size()));
    if (!setup)
        return std::nullopt;
    const auto position = Position::from(*setup);
    if (!position || legal_moves(*position).empty())
        return std::nullopt;
    return Puzzle{.id = std::string(id), .theme = Theme::my_games, .game = Game(*position)};
}

Task turning_point_task(const Assessment& moment) {
    if (mate_in_one(moment.before()))
        return {.goal = goal::Mate{}, .limit = 1};
    return {.goal = goal::OneOf{{moment.best.moves.front()}}, .limit = 1, .leeway = Leeway::sound};
}

} // namespace catur
