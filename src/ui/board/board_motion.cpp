#include "ui/board/board_motion.hpp"

#include "base/lists.hpp"

namespace catur {
namespace {

constexpr double glide_seconds = 0.22;

Bitboard changed(const Board& from, const Board& to) {
    Bitboard squares;
    for (const Square square : from.occupied())
        if (from.at(square) != to.at(square))
            squares |= square;
    return squares;
}

/// Of the squares that were `left`, the one that the piece now on `square` came from.
std::optional<Square> origin(const Diagram& from, const Diagram& to, Bitboard left, Square square) {
    for (const Square start : left& from.board.of(to.board.piece_on(square).color))
        if (from.ids.on(start) == to.ids.on(square))
            return start;
    return std::nullopt;
}

} // namespace

void BoardMotion::start(const Scene& scene, bool continues, std::optional<Drop> drop, double now) {
    frame_ = scene.film.empty() ? std::nullopt : std::optional<std::size_t>(0);
    from_ = continues ? shown_ : diagram(scene);
    drop_ = drop;
    since_ = now;
}

void BoardMotion::skip_film(const Scene& scene) {
    frame_.reset();
    drop_.reset();
    from_ = shown_ = scene.diagram;
}

double BoardMotion::frame_length(const Scene& scene) const {
    if (frame_ != scene.film.size() - 1)
        return 0.65;
    if (!scene.film_is_taken_back)
        return glide_seconds;
    // Long enough to see what went wrong.
    return scene.film.size() > 1 ? 2.6 : 1.3;
}

std::optional<double> BoardMotion::advance(const Scene& scene, double now, bool glides) {
    while (frame_ && now >= since_ + frame_length(scene)) {
        since_ += frame_length(scene);
        from_ = diagram(scene);
        drop_.reset();
        frame_ = *frame_ + 1 < scene.film.size() ? std::optional(*frame_ + 1) : std::nullopt;
    }
    shown_ = diagram(scene);
    const bool moves = glides && (from_.board != shown_.board || drop_);
    progress_ = moves ? static_cast<float>(std::min((now - since_) / glide_seconds, 1.0)) : 1;
    if (progress_ < 1)
        return now;
    return frame_ ? std::optional(since_ + frame_length(scene)) : std::nullopt;
}

std::vector<Sprite> BoardMotion::sprites(const Scene& scene, const BoardLayout& layout) const {
    const Board& to = diagram(scene).board;
    const Board& from = progress_ < 1 ? from_.board : to;
    const float eased = progress_ * progress_ * (3 - 2 * progress_);
    const auto between_points = [&](Point start, Square end) {
        return start + (layout.rect(end).centre() - start) * eased;
    };

    std::vector<Sprite> still;
    std::vector<Sprite> gliding;
    Bitboard left = changed(from, to);
    const Bitboard arrived = changed(to, from);
    for (const Square square : to.occupied()) {
        const Piece piece = to.piece_on(square);
        const Point centre = layout.rect(square).centre();
        if (!arrived.has(square)) {
            const bool goes_back = progress_ < 1 && drop_ && drop_->from == square;
            if (goes_back)
                gliding.push_back({piece, between_points(drop_->at, square)});
            else
                still.push_back({piece, centre, 1, square});
        } else if (const auto start = origin(from_, diagram(scene), left, square)) {
            left -= *start;
            const bool was_carried = drop_ && drop_->was_dragged && drop_->from == *start;
            gliding.push_back(
                {piece, between_points(was_carried ? drop_->at : layout.rect(*start).centre(), square)});
        } else {
            still.push_back({piece, centre, eased});
        }
    }
    for (const Square square : left)
        still.push_back({from.piece_on(square), layout.rect(square).centre(), 1 - eased});
    append(still, gliding);
    return still;
}

} // namespace catur
