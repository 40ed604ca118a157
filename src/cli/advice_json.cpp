#include "cli/advice_json.hpp"

#include "notation/write_move.hpp"

#include <algorithm>

namespace catur {

void add_advice(Json& json, const std::vector<Idea::Kind>& ideas, const std::vector<Move>& line, Move best) {
    const auto written = [](Move move) { return coordinates(move.attempt()); };
    std::vector<std::string> names(ideas.size());
    std::vector<std::string> moves(line.size());
    std::transform(ideas.begin(), ideas.end(), names.begin(), [](Idea::Kind idea) { return name(idea); });
    std::transform(line.begin(), line.end(), moves.begin(), written);
    json.texts("ideas", names).texts("line", moves).text("best", written(best));
}

} // namespace catur
