#include "app/teach/presentation_place.hpp"

#include "app/outcome.hpp"

namespace catur {

std::unique_ptr<PresentationPlace> PresentationPlace::reopened(const Json& written, Library& library, Desk& desk) {
    const Material material = Material::from(written.object("material"));
    const SharedLesson lesson = library.load(material).lesson;
    return lesson
               ? std::make_unique<PresentationPlace>(material, Presentation(lesson, written.object("presentation")),
                                                     desk, written.object("class"))
               : nullptr;
}

bool PresentationPlace::is_for_teacher() const {
    using Kind = Material::Kind;
    return material_.kind == Kind::file || material_.kind == Kind::collection || material_.kind == Kind::mistakes ||
           answers_ || !written_class_.text("meeting").empty();
}

void PresentationPlace::write(Json& written) const {
    written.object("material", material_.written()).object("presentation", presentation_.written());
    if (answers_)
        written.object("class", answers_->written());
    else
        written.object("class", written_class_);
}

void PresentationPlace::draw() {
    scene_ = presentation_.scene();
    if (answers_)
        answers_->add_tally(scene_);
}

Outcome PresentationPlace::show() {
    if (answers_)
        written_class_ = answers_->written();
    answers_.reset();
    const bool may_record = !desk_.lock().is_locked() || desk_.lock().is_teaching();
    if (auto meeting = is_presented() && may_record ? Meeting::current(desk_.store()) : std::nullopt)
        answers_.emplace(desk_.store(), std::move(*meeting), presentation_, material_.key_of(runner()->lesson()),
                         written_class_);
    if (may_record)
        written_class_ = {};
    draw();
    return {};
}

Outcome PresentationPlace::run(const MeetingCommand& command, Dice& dice) {
    if (const auto* wanted = std::get_if<command::MeetClass>(&command)) {
        Meeting(desk_.store(), wanted->school_class).begin();
        if (wanted->school_class)
            desk_.choose_class(wanted->school_class);
        return show();
    }
    if (std::holds_alternative<command::DismissClass>(command)) {
        Meeting::end(desk_.store());
        return show();
    }
    if (!answers_ || !answers_->run(command, dice))
        return Outcome::ignored();
    // So that the hands can be taken again.
    return std::holds_alternative<command::DropHands>(command) ? act(action::Restart{}) : Outcome();
}

Outcome PresentationPlace::act(const Action& action) {
    if (answers_ && answers_->takes(action))
        return {};
    if (!presentation_.act(action))
        return Outcome::ignored();
    if (answers_)
        answers_->follow(action);
    draw();
    return revised_if(true);
}

} // namespace catur
