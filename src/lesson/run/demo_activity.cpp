#include "lesson/run/demo_activity.hpp"

#include "base/lists.hpp"

namespace catur {

void DemoActivity::draw(Scene& scene) const {
    scene.diagram.markup.add(played_ == 0 ? step().markup : demo_.beats[played_ - 1].markup);
    for (std::size_t beat = 0; beat < played_; ++beat)
        if (!demo_.beats[beat].words.empty())
            scene.words = demo_.beats[beat].words;
    scene.can_back = scene.can_back || played_ > 0;
    scene.can_skip = played_ < demo_.beats.size();
    scene.next_plays = played_ < demo_.beats.size();
    if (scene.next_plays)
        scene.prompt = Prompt{.label = say("prompt.watch"),
                              .text = say(played_ == 0 ? "prompt.watch.first" : "prompt.watch.more")};
}

std::optional<Response> DemoActivity::forward() {
    if (played_ == demo_.beats.size())
        return std::nullopt;
    Response response;
    for (const std::optional<Move> move : demo_.beats[played_++].plies)
        if (Frame frame = advance(move); move)
            response.film.push_back(std::move(frame));
    // The author's words come first; ours are for a beat that has none, or else one question away.
    if (demo_.beats[played_ - 1].words.empty())
        response.feedback = explain_last_move(game());
    return response;
}

std::optional<Response> DemoActivity::backward() {
    if (played_ == 0)
        return std::nullopt;
    --played_;
    set_game(step().game);
    for (std::size_t beat = 0; beat < played_; ++beat)
        for (const std::optional<Move> move : demo_.beats[beat].plies)
            advance(move);
    return Response{};
}

} // namespace catur
