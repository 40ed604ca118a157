#pragma once

#include "app/chore.hpp"
#include "app/notice.hpp"
#include "app/places/place.hpp"

namespace catur {

/// From the best to the worst.
enum class Status : std::uint8_t {
    done,
    ignored, ///< it does not fit the moment, and nothing has changed
    failed,  ///< a notice says why
};

/// A change to the stack of places.
struct Route {
    std::size_t keep = 0;       ///< how many stay, from the bottom. With none, the course is opened anew
    std::vector<Screen> pages;  ///< to lay on them
    std::unique_ptr<Place> top; ///< and then this, unless it is null
};

/// What a command, a place or a chore has brought about. Only the App acts on it.
struct Outcome {
    Status status = Status::done;
    std::vector<Notice> notices;
    std::optional<Route> route;
    std::optional<FileRequest> file_request;
    std::optional<std::string> clipboard;
    std::vector<std::unique_ptr<Chore>> chores;
    std::vector<Command> then; ///< run after all the above

    static Outcome ignored() { return {Status::ignored}; }
    static Outcome failure(Phrase why);
    static Outcome good_news(Phrase text);
    static Outcome going(Route route) { return {.route = std::move(route)}; }
    static Outcome running(std::vector<Command> commands) { return {.then = std::move(commands)}; }

    /// Adds the notice, if there is one.
    Outcome&& telling(std::optional<Notice> notice) &&;
    /// Adds all of `more`, and takes its status if that is worse.
    void add(Outcome more);
};

} // namespace catur
