#pragma once

#include "base/phrase.hpp"
#include "base/result.hpp"
#include "notation/game_tree.hpp"
#include "notation/pgn_tokens.hpp"
#include "notation/read_move.hpp"
#include "rules/refusal.hpp"

#include <filesystem>
#include <variant>

namespace catur {

inline constexpr std::size_t most_pgn_bytes = std::size_t{128} * 1024 * 1024;
inline constexpr int most_moves_in_a_game = 20'000; ///< half-moves, variations included
inline constexpr int deepest_variation = 200;
inline constexpr int most_tags = 200;

/// What is wrong with a game. language/pgn_words.hpp says it.
struct PgnFault {
    enum class Kind : std::uint8_t {
        unclosed_variation,
        unclosed_comment,
        stray_bracket,
        too_deep,
        too_long,
        other_variant,
        unreadable_fen,
        impossible_fen,
        misread_move,
        illegal_move,
        null_move_in_check,
    };

    Kind kind = Kind::illegal_move;
    int line = 0;
    std::string text;                 ///< the move, the variant's name or the FEN
    Variant variant = Variant::chess; ///< that the FEN was read as
    Position position;                ///< before the move
    std::variant<std::monostate, Misreading::Kind, Refusal> cause;
};

struct PgnGame {
    int line = 0;                                ///< where it begins
    std::size_t offset = 0;                      ///< likewise, in bytes
    GameTree tree;                               ///< after an error, as much as was read
    std::optional<GameTree::Index> said_to_mate; ///< the move of the main line that has a "#"
    std::optional<PgnFault> error;
    std::vector<PgnFault> remarks; ///< stray brackets, and the moves at which variations were cut short
};

/// The file's text, for a PgnReader.
Result<std::string, Phrase> read_pgn_file(const std::filesystem::path& path);

/// Reads one game at a time. A broken game never costs the others.
class PgnReader {
public:
    /// `text` is UTF-8 with \n line ends, and must outlive the reader.
    explicit PgnReader(std::string_view text, const Alphabet& alphabet = english_letters, int first_line = 1)
        : text_(text), tokens_(text, first_line), alphabet_(alphabet) {}

    /// None after the last.
    std::optional<PgnGame> next();
    float share() const;

private:
    std::string_view text_;
    PgnTokens tokens_;
    Alphabet alphabet_;
};

/// "Morphy – Duke of Brunswick", a study chapter's name, or whatever else the tags offer. May be empty.
std::string game_title(const GameTree& tree);

/// Its event, date and result, as far as they are known.
std::string game_details(const GameTree& tree);

} // namespace catur
