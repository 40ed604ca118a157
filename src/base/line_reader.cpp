#include "base/line_reader.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"

#include <zstd.h>
#include <zstd_errors.h>

#include <utility>

namespace catur {
namespace {

constexpr std::size_t piece_size = std::size_t{64} * 1024;

/// The database is published by pzstd, whose files begin with a skippable frame.
bool is_zstd(std::string_view bytes) {
    return bytes.starts_with("\x28\xB5\x2F\xFD") ||
           (bytes.size() >= 4 && (bytes[0] & 0xF0) == 0x50 && bytes.substr(1, 3) == "\x2A\x4D\x18");
}

/// The length of `bytes` up to and including their last whole line end. A final carriage return is kept back,
/// since a line feed may follow it.
std::size_t whole_lines(std::string_view bytes, const std::string& feed) {
    const std::size_t unit = feed.size();
    std::string carriage_return = feed;
    carriage_return[feed.find('\n')] = '\r';
    const std::size_t last = bytes.size() / unit * unit;
    for (std::size_t end = last; end > 0; end -= unit) {
        const std::string_view character = bytes.substr(end - unit, unit);
        if (character == feed || (character == carriage_return && end < last))
            return end;
    }
    return 0;
}

} // namespace

struct LineReader::Unpacker {
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::string packed;
    std::size_t place = 0;
    std::uintmax_t taken = 0;
    std::uintmax_t given = 0;
    bool is_inside_frame = true;
};

LineReader::LineReader(const std::filesystem::path& path) : file_(path, std::ios::binary) {
    fault_ = why_unreadable(path);
    if (!fault_.empty())
        return;
    std::error_code error; // a pipe has no size
    if (const auto size = std::filesystem::file_size(path, error); !error)
        size_ = size;
    undecoded_ = read_piece();
    if (is_zstd(undecoded_)) {
        unpacker_ = std::make_unique<Unpacker>();
        unpacker_->packed = std::exchange(undecoded_, {});
    }
}

LineReader::~LineReader() = default;

float LineReader::share() const {
    return size_ == 0 ? 0 : std::min(static_cast<float>(consumed_) / static_cast<float>(size_), 1.0F);
}

std::string LineReader::read_piece() {
    std::string piece(piece_size, '\0');
    file_.read(piece.data(), piece_size);
    piece.resize(static_cast<std::size_t>(file_.gcount()));
    consumed_ += piece.size();
    if (file_.bad())
        fault_ = say("file.unreadable");
    return piece;
}

std::string LineReader::unpack_piece() {
    Unpacker& unpacker = *unpacker_;
    std::string piece(piece_size, '\0');
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    while (out.pos == 0 && fault_.empty()) {
        if (unpacker.place == unpacker.packed.size()) {
            unpacker.packed = read_piece();
            unpacker.place = 0;
        }
        if (unpacker.packed.empty() && !unpacker.is_inside_frame)
            break;
        ZSTD_inBuffer in{unpacker.packed.data(), unpacker.packed.size(), unpacker.place};
        const std::size_t wanted = ZSTD_decompressStream(unpacker.context.get(), &out, &in);
        unpacker.taken += in.pos - std::exchange(unpacker.place, in.pos);
        unpacker.is_inside_frame = wanted != 0;
        if (ZSTD_getErrorCode(wanted) == ZSTD_error_frameParameter_windowTooLarge)
            fault_ = say("file.zstd-window");
        else if (ZSTD_isError(wanted) != 0)
            fault_ = say("file.zstd-damaged");
        else if (unpacker.packed.empty() && out.pos == 0 && unpacker.is_inside_frame)
            fault_ = say("file.zstd-truncated");
    }
    unpacker.given += out.pos;
    if (unpacker.given > free_growth + most_growth * unpacker.taken)
        fault_ = say("file.zstd-growth").with("most", most_growth);
    piece.resize(out.pos);
    return piece;
}

bool LineReader::decode_more() {
    while (fault_.empty()) {
        const std::string piece = unpacker_ ? unpack_piece() : read_piece();
        undecoded_ += piece;
        if (!fault_.empty() || undecoded_.empty())
            break;
        if (!line_end_)
            line_end_ = line_feed_in(undecoded_);
        const std::size_t length = piece.empty() ? undecoded_.size() : whole_lines(undecoded_, *line_end_);
        if (length == 0 && undecoded_.size() <= longest_line)
            continue;
        // Each run of UTF-16 is given a byte order mark, so that it decodes as the first did.
        const std::string mark =
            line_end_->size() == 1 ? "" : (line_end_->front() == '\n' ? "\xFF\xFE" : "\xFE\xFF");
        const std::string run = undecoded_.substr(0, length == 0 ? longest_line : length);
        auto text = decode_text(run.starts_with(mark) ? run : mark + run);
        if (!text || length == 0) {
            fault_ =
                text ? say("file.long-line").with("most", static_cast<int>(longest_line / 1024)) : text.error();
            break;
        }
        text_ = std::move(*text);
        place_ = 0;
        undecoded_.erase(0, length);
        return true;
    }
    return false;
}

std::optional<std::string> LineReader::next() {
    while (place_ >= text_.size())
        if (!decode_more())
            return std::nullopt;
    const std::size_t end = std::min(text_.find('\n', place_), text_.size());
    const std::size_t start = std::exchange(place_, end + 1);
    return text_.substr(start, end - start);
}

} // namespace catur
