#pragma once

#include "base/phrase.hpp"
#include "notation/read_pgn.hpp"

#include <memory>

namespace catur {

/// One game or one position of a teacher's file, with whatever the file says about it.
struct Source {
    int line = 0;
    std::string id;
    std::string title;
    std::string hint;
    GameTree tree;
    std::optional<GameTree::Index> said_to_mate;
    int mate_in = 0;           ///< where the file says so
    std::vector<Move> as_good; ///< as the first move of the tree
    bool is_row = false;       ///< and no game of a PGN file
    bool opponent_moves_first = false;
    std::optional<Problem> fault;
    std::vector<Problem> remarks;
};

enum class SourceFormat : std::uint8_t { pgn, epd, table, lines };

/// Reads one source at a time. A broken one never costs the others.
class SourceReader {
public:
    SourceReader() = default;
    SourceReader(const SourceReader&) = delete;
    SourceReader& operator=(const SourceReader&) = delete;
    virtual ~SourceReader() = default;

    /// None after the last.
    virtual std::optional<Source> next() = 0;
    virtual float share() const = 0;
    /// As far as it has read.
    virtual SourceFormat format() const = 0;
};

/// `text` is UTF-8 with \n line ends, and must outlive the reader.
std::unique_ptr<SourceReader> read_sources(std::string_view text, const Alphabet& alphabet);

/// `game` was read from `text`.
Source source_of(PgnGame game, std::string_view text);

/// The language whose piece letters read more of the first sources than English ones do, or nothing.
std::string likely_letters(std::string_view text);

/// Whether the game is a chapter of a Lichess study.
bool is_study_chapter(const GameTree& tree);
/// Empty if it is no chapter of one.
std::string study_title(const GameTree& tree);

} // namespace catur
