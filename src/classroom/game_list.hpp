#pragma once

#include "notation/read_pgn.hpp"

namespace catur {

/// The games of one PGN file, for choosing among. It keeps the text and a line about each, and reads a game again
/// when it is wanted.
class GameList {
public:
    /// More could not be listed in a modest amount of memory.
    static constexpr int most_games = 500'000;

    struct Entry {
        int number = 0;
        int line = 0;
        std::size_t offset = 0;
        std::string title;
        std::string details; ///< event, date and result
        bool is_broken = false;
        Alphabet alphabet = english_letters;
    };

    GameList(std::string name, std::string text, const Alphabet& alphabet);
    GameList(const GameList&) = delete;
    GameList& operator=(const GameList&) = delete;

    /// Reads about a frame's worth of games. False once there are no more.
    bool advance();
    /// No more will be read.
    void stop() { is_read_ = true; }
    bool is_read() const { return is_read_; }
    /// It has turned out to hold one sound game and no other.
    bool is_single() const { return is_read_ && entries_.size() == 1 && !entries_.front().is_broken; }
    float share() const { return reader_.share(); }

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }
    const std::vector<Entry>& entries() const { return entries_; }
    /// The first few hundred.
    const std::vector<Problem>& problems() const { return problems_; }
    /// The language in whose piece letters a game has been read, because no others would do; once one has been.
    const std::string& likely_language() const { return likely_language_; }

    /// The indices of the games whose line has every word of `query`, or whose number it is.
    std::vector<std::size_t> search(std::string_view query) const;
    PgnGame game(std::size_t index) const;

private:
    std::string name_;
    std::string text_;
    Alphabet alphabet_;
    PgnReader reader_;
    std::vector<Entry> entries_;
    std::vector<Problem> problems_;
    std::string likely_language_;
    bool is_read_ = false;
};

} // namespace catur
