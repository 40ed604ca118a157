#pragma once

#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

/// The games of a file, to choose from.
class GamesPlace : public Place {
public:
    GamesPlace(Desk& desk, std::string query) : Place(Screen::games), desk_(desk), query_(std::move(query)) {}

    /// Once it has been shown.
    const GameList& games() const { return *desk_.games(); }
    const std::string& query() const { return query_; }
    const std::vector<std::size_t>& found() const { return found_; }
    void search(const std::string& query);

    void write(Json& written) const override { written.text("query", query_); }
    Outcome show() override;

private:
    Desk& desk_;
    std::string query_;
    std::vector<std::size_t> found_;
};

Outcome carry_out(const GameListCommand& command, PlaceStack& places, Desk& desk);

} // namespace catur
