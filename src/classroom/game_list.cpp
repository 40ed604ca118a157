#include "classroom/game_list.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/letters.hpp"
#include "language/pgn_words.hpp"

namespace catur {

GameList::GameList(std::string name, std::string text, const Alphabet& alphabet)
    : name_(std::move(name)), text_(std::move(text)), alphabet_(alphabet), reader_(text_, alphabet) {}

bool GameList::advance() {
    constexpr std::size_t moves_in_a_slice = 25'000;
    constexpr std::size_t most_problems = 200;
    for (std::size_t moves = 0; moves < moves_in_a_slice;) {
        const auto game = reader_.next();
        if (!game)
            return false;
        if (count_of(entries_) == most_games) {
            problems_.insert(problems_.begin(), {game->line, say("pgn.too-many-games").with("most", most_games)});
            return false;
        }
        moves += game->tree.size() + 20;
        const int number = count_of(entries_) + 1;
        PgnProblems problems = problems_of(*game, text_);
        Alphabet alphabet = alphabet_;
        if (!problems.likely_language.empty()) {
            likely_language_ = problems.likely_language;
            alphabet = alphabet_of(likely_language_);
            problems = {};
        }
        entries_.push_back({number, game->line, game->offset, game_title(game->tree), game_details(game->tree),
                            problems.error.has_value(), alphabet});
        for (const Problem& problem : problems.numbered(number))
            if (problems_.size() < most_problems)
                problems_.push_back(problem);
    }
    return true;
}

std::vector<std::size_t> GameList::search(std::string_view query) const {
    const std::vector<std::string> words = split(folded(query), " ,");
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const std::string line = words.empty() ? "" : folded(entries_[at].title + " " + entries_[at].details);
        if (whole_number(trim(query)) == entries_[at].number ||
            all_of(words, [&](const std::string& word) { return line.find(word) != std::string::npos; }))
            found.push_back(at);
    }
    return found;
}

PgnGame GameList::game(std::size_t index) const {
    const Entry& entry = entries_.at(index);
    PgnGame game =
        PgnReader(std::string_view(text_).substr(entry.offset), entry.alphabet, entry.line).next().value();
    game.offset += entry.offset;
    return game;
}

} // namespace catur
