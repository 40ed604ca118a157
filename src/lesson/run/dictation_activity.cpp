#include "lesson/run/dictation_activity.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "language/names.hpp"
#include "lesson/questions.hpp"
#include "notation/write_move.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

namespace catur {
namespace {

/// FIDE lets a player leave out the signs, and writes castling with noughts.
std::string essentials(std::string_view notation) {
    std::string text = plain_symbols(notation);
    if (const std::size_t remark = text.find("e.p"); remark != std::string::npos)
        text.resize(remark);
    std::erase_if(text, [](char sign) { return contains(std::string_view(" x+#=-"), sign); });
    std::replace_if(text.begin(), text.end(), [](char sign) { return sign == '0' || sign == 'o'; }, 'O');
    return text;
}

/// The right move in another language's letters, or a pawn's capture without its file.
Phrase common_slip(const Position& position, Move move, std::string_view typed) {
    const std::string notation = algebraic(position, move);
    const Role role = move.promotion().value_or(position.mover(move).role);
    for (const Catalogue& other : all_catalogues()) {
        if (essentials(typed) == essentials(transliterate(notation, other.alphabet())))
            return say("write.other-alphabet")
                .with("language", other.plain(say("language.name")))
                .with("role", role_name(role))
                .with("letter", Phrase::move({english_letters.letter(role)}));
    }
    if (role == Role::pawn && position.is_capture(move) && essentials(typed) == move.to().name())
        return say("write.pawn-file");
    return {};
}

} // namespace

void DictationActivity::draw(Scene& scene) const {
    if (solved_)
        return;
    Activity::draw(scene);
    scene.diagram.markup.add(Arrow{move_.from(), move_.to()});
    scene.input = Writing{};
    const auto role = move_.promotion();
    scene.prompt =
        Prompt{say("prompt.write"), say("ask.write"),
               role ? say("move.promotes").with("role", role_name(*role)) : Phrase(), position().mover(move_)};
}

Response DictationActivity::write(const action::Type& typed) {
    if (essentials(typed.text) == essentials(transliterate(algebraic(position(), move_), typed.alphabet))) {
        // A sign may be left out, but not put in where it is untrue.
        const std::string notation =
            algebraic(position(), move_) + (is_checkmate(position().after(move_)) ? "+" : "");
        for (const char sign : {'x', '+', '#'})
            if (contains(typed.text, sign) && !contains(notation, sign))
                return {.feedback = Explanation{.title = say("write.nearly"),
                                                .text = say("write.false-sign").with("sign", std::string(1, sign)),
                                                .topic = "notation"}};
        solved_ = true;
        return {Response::Effect::progress,
                Explanation{.text = question::spelling(position(), move_), .topic = "notation"},
                {advance(move_)}};
    }
    const auto attempt = read_move(position(), typed.text, typed.alphabet);
    Explanation why{.tone = Tone::wrong, .title = say("quiz.wrong"), .topic = "notation"};
    if (const Phrase slip = common_slip(position(), move_, typed.text); !slip.empty()) {
        why.text = slip;
        return {Response::Effect::mistake, why};
    }
    if (!attempt) {
        why.text = attempt.error().kind == Misreading::Kind::not_a_move ? say("write.form")
                                                                        : explain(position(), attempt.error()).text;
        return {Response::Effect::mistake, why};
    }
    const Ruling ruling = judge(position(), *attempt);
    if (ruling && *ruling == move_)
        return {.feedback = Explanation{
                    .title = say("write.nearly"), .text = say("write.short-form"), .topic = "notation"}};
    why.text = say("write.other-move")
                   .with("text", excerpt(trim(typed.text)))
                   .with("piece", game().board().at(attempt->from) ? piece_on(game().board(), attempt->from)
                                                                   : square_name(attempt->from))
                   .with("to", attempt->to.name());
    if (attempt->from == move_.from() && attempt->to == move_.to())
        why.text = say("spell.promotion");
    else if (attempt->from != attempt->to)
        why.markup.add(Arrow{attempt->from, attempt->to, Arrow::Kind::danger});
    return {Response::Effect::mistake, why};
}

Explanation DictationActivity::hint(int rung) {
    return hint_of(rung == 0 ? question::spelling(position(), move_)
                             : say("hint.write").with("move", move_name(position(), move_)));
}

Action DictationActivity::right_answer() const {
    return action::Type{algebraic(position(), move_)};
}

} // namespace catur
