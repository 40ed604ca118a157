#include "play/match_file.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"

namespace catur {

GameTree exported_game(const Match& match, const Phrase& learner, const Catalogue& catalogue) {
    const MatchRecord& record = match.record();
    GameTree tree(record.game);
    tree.set_tag("Event", catalogue.plain(record.rules->title));
    for (const Color side : colors) {
        const Phrase player = record.options.computer ? learner : side_name(side);
        tree.set_tag(side == Color::white ? "White" : "Black",
                     catalogue.plain(side == record.options.computer
                                         ? say("play.computer").with("level", record.options.level)
                                         : player));
    }
    if (const auto& ending = match.ending())
        tree.set_tag("Result", !ending->winner ? "1/2-1/2" : (ending->winner == Color::white ? "1-0" : "0-1"));
    return tree;
}

std::string write_saved_match(const MatchRecord& record) {
    GameTree tree(record.game);
    const MatchOptions& options = record.options;
    const auto put = [&](const char* tag, int number) { tree.set_tag(tag, std::to_string(number)); };
    tree.set_tag("CaturGame", record.rules->name);
    tree.set_tag("CaturComputer", options.computer ? std::string(name(*options.computer)) : "none");
    put("CaturLevel", options.level);
    put("CaturCoach", options.has_coach ? 1 : 0);
    put("CaturSeed", static_cast<int>(options.seed));
    put("CaturMinutes", options.clock_minutes);
    put("CaturWhiteUsed", record.milliseconds_used[0]);
    put("CaturBlackUsed", record.milliseconds_used[1]);
    std::vector<std::string> points;
    points.reserve(record.turning_points.size());
    for (const TurningPoint& point : record.turning_points)
        points.push_back(std::to_string(point.cost) + "," + point.puzzle_id);
    tree.set_tag("CaturTurningPoints", join(points, ";"));
    return write_pgn(tree);
}

std::optional<MatchRecord> read_saved_match(std::string_view text,
                                            const std::function<SharedRules(std::string_view)>& find) {
    const auto saved = PgnReader(text).next();
    const SharedRules rules = saved && !saved->error ? find(saved->tree.tag("CaturGame")) : nullptr;
    if (!rules)
        return std::nullopt;
    const GameTree& tree = saved->tree;
    const auto number = [&](const char* tag, int most) {
        return std::min(whole_number(tree.tag(tag)).value_or(0), most);
    };
    constexpr int day = 24 * 60;
    MatchRecord record{rules,
                       tree.game_at(tree.size() - 1),
                       {color_named(tree.tag("CaturComputer")),
                        std::max(number("CaturLevel", strongest_level), weakest_level),
                        number("CaturCoach", 1) == 1, number("CaturMinutes", day),
                        static_cast<std::uint32_t>(number("CaturSeed", std::numeric_limits<int>::max()))},
                       {number("CaturWhiteUsed", day * 60'000), number("CaturBlackUsed", day * 60'000)}};
    for (const std::string& point : split(tree.tag("CaturTurningPoints"), ";"))
        if (const std::vector<std::string> parts = split(point, ","); parts.size() == 2)
            record.turning_points.push_back({parts[1], whole_number(parts[0]).value_or(0)});
    return record;
}

} // namespace catur
