#pragma once

#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/teach/class_answers.hpp"
#include "app/teach/desk.hpp"
#include "classroom/presentation.hpp"

#include <memory>
#include <optional>

namespace catur {

/// A lesson before the class, or a pupil's mistakes on the teacher's own screen.
class PresentationPlace : public Place {
public:
    PresentationPlace(Material material, Presentation presentation, Desk& desk, Json written_class = {})
        : Place(Screen::presentation), material_(std::move(material)), presentation_(std::move(presentation)),
          desk_(desk), written_class_(std::move(written_class)), scene_(presentation_.scene()) {}
    static std::unique_ptr<PresentationPlace> reopened(const Json& written, Library& library, Desk& desk);

    const Presentation& presentation() const { return presentation_; }
    /// Null unless a class is taking part.
    const ClassAnswers* answers() const { return answers_ ? &*answers_ : nullptr; }
    Outcome run(const MeetingCommand& command, Dice& dice);

    bool is_presented() const override { return scene_.is_presented; }
    bool is_for_teacher() const override;
    const Scene* scene() const override { return &scene_; }
    const Runner* runner() const override { return &presentation_.runner(); }
    const Material* material() const override { return &material_; }
    void write(Json& written) const override;
    Outcome show() override;
    Outcome act(const Action& action) override;

private:
    void draw();

    Material material_;
    Presentation presentation_;
    Desk& desk_;
    Json written_class_; ///< until there are answers
    std::optional<ClassAnswers> answers_;
    Scene scene_;
};

} // namespace catur
