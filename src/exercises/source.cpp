#include "exercises/source.hpp"

#include "base/text.hpp"
#include "exercises/row_reader.hpp"
#include "language/letters.hpp"
#include "language/pgn_words.hpp"
#include "notation/write_pgn.hpp"
#include "rules/legal_moves.hpp"

namespace catur {
namespace {

/// Older exports of a study have only "Study: Chapter" as the event.
std::pair<std::string, std::string> study_and_chapter(const GameTree& tree) {
    const std::string event = tree.tag("Event");
    if (!tree.tag("StudyName").empty())
        return {tree.tag("StudyName"), tree.tag("ChapterName")};
    if (const std::size_t colon = event.rfind(": "); is_study_chapter(tree) && colon != std::string::npos)
        return {event.substr(0, colon), event.substr(colon + 2)};
    // A book of exercises often names only one of the players.
    std::vector<std::string> players{tree.tag("White"), tree.tag("Black")};
    std::erase_if(players, [](const std::string& name) { return name.empty() || name == "?"; });
    return {"", players.size() == 1 ? players.front() : game_title(tree)};
}

class GameSources : public SourceReader {
public:
    GameSources(std::string_view text, const Alphabet& alphabet) : text_(text), reader_(text, alphabet) {}

    std::optional<Source> next() override {
        auto game = reader_.next();
        return game ? std::optional(source_of(std::move(*game), text_)) : std::nullopt;
    }
    float share() const override { return reader_.share(); }
    SourceFormat format() const override { return SourceFormat::pgn; }

private:
    std::string_view text_;
    PgnReader reader_;
};

struct Sample {
    int faults = 0;
    std::string moves;
};

Sample sample_of(std::string_view text, const Alphabet& alphabet) {
    constexpr int sample_size = 40;
    Sample sample;
    const auto reader = read_sources(text, alphabet);
    for (int read = 0; read < sample_size; ++read) {
        const auto source = reader->next();
        if (!source)
            break;
        const bool is_false = source->said_to_mate && !is_checkmate(source->tree[*source->said_to_mate].position);
        sample.faults += source->fault || is_false ? 1 : 0;
        sample.moves += write_pgn(source->tree);
    }
    return sample;
}

} // namespace

std::unique_ptr<SourceReader> read_sources(std::string_view text, const Alphabet& alphabet) {
    if (has_rows(text))
        return std::make_unique<RowReader>(text, alphabet);
    return std::make_unique<GameSources>(text, alphabet);
}

Source source_of(PgnGame game, std::string_view text) {
    PgnProblems problems = problems_of(game, text);
    return {.line = game.line,
            .title = study_and_chapter(game.tree).second,
            .tree = std::move(game.tree),
            .said_to_mate = game.said_to_mate,
            .fault = std::move(problems.error),
            .remarks = std::move(problems.remarks)};
}

std::string likely_letters(std::string_view text) {
    const int in_english = sample_of(text, english_letters).faults;
    if (in_english == 0)
        return {};
    int fewest = in_english;
    for (const std::string& code : letter_codes())
        fewest = std::min(fewest, sample_of(text, alphabet_of(code)).faults);
    if (fewest == in_english)
        return {};
    return letters_that_read([&](const Alphabet& alphabet) {
        Sample sample = sample_of(text, alphabet);
        return sample.faults == fewest ? std::optional(std::move(sample.moves)) : std::nullopt;
    });
}

bool is_study_chapter(const GameTree& tree) {
    return !tree.tag("StudyName").empty() || !tree.tag("ChapterURL").empty() ||
           tree.tag("Site").find("lichess.org/study/") != std::string::npos;
}

std::string study_title(const GameTree& tree) {
    return study_and_chapter(tree).first;
}

} // namespace catur
