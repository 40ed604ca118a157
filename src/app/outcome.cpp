#include "app/outcome.hpp"

#include "base/lists.hpp"

namespace catur {

Outcome Outcome::failure(Phrase why) {
    return {Status::failed, {Notice{Tone::wrong, std::move(why)}}};
}

Outcome Outcome::good_news(Phrase text) {
    return {Status::done, {Notice{Tone::success, std::move(text)}}};
}

Outcome&& Outcome::telling(std::optional<Notice> notice) && {
    if (notice)
        notices.push_back(std::move(*notice));
    return std::move(*this);
}

void Outcome::add(Outcome more) {
    status = std::max(status, more.status);
    append(notices, more.notices);
    append(then, more.then);
    std::move(more.chores.begin(), more.chores.end(), std::back_inserter(chores));
    if (more.route)
        route = std::move(more.route);
    if (more.file_request)
        file_request = std::move(more.file_request);
    if (more.clipboard)
        clipboard = std::move(more.clipboard);
}

} // namespace catur
