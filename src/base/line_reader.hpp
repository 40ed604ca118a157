#pragma once

#include "base/phrase.hpp"

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <vector>

namespace catur {

/// The lines of a text file of any size, a piece at a time. It reads what decode_text() does, and unpacks zstd.
class LineReader {
public:
    /// Past this the file is refused, so that memory stays small whatever it holds.
    static constexpr std::size_t longest_line = std::size_t{256} * 1024;

    /// So is a packed file that grows more than this many times, once it is past `free_growth` bytes. The Lichess
    /// database grows about four times.
    static constexpr int most_growth = 100;
    static constexpr std::size_t free_growth = std::size_t{2} * 1024 * 1024;

    explicit LineReader(const std::filesystem::path& path);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// None at the end of the file, or at a fault.
    std::optional<std::string> next();
    /// Why the reading stopped short; empty if it has not.
    const Phrase& fault() const { return fault_; }
    /// How much of the file has been read, from 0 to 1.
    float share() const;

private:
    struct Unpacker;

    std::string read_piece();
    std::string unpack_piece();
    bool decode_more();

    std::ifstream file_;
    std::uintmax_t size_ = 0;
    std::uintmax_t consumed_ = 0;
    std::unique_ptr<Unpacker> unpacker_;
    std::string undecoded_;
    std::optional<std::string> line_end_; ///< a line feed in the file's encoding, once that is known
    std::string text_;
    std::size_t place_ = 0;
    Phrase fault_;
};

} // namespace catur
