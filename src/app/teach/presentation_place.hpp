#pragma once

#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "classroom/presentation.hpp"

namespace catur {

/// A lesson before the class, or a pupil's mistakes on the teacher's own screen.
class PresentationPlace : public Place {
public:
    PresentationPlace(Material material, Presentation presentation)
        : Place(Screen::presentation), material_(std::move(material)), presentation_(std::move(presentation)) {}
    static std::unique_ptr<PresentationPlace> reopened(const Json& written, Library& library);

    const Presentation& presentation() const { return presentation_; }

    bool is_presented() const override { return scene()->is_presented; }
    const Scene* scene() const override { return &presentation_.scene(); }
    const Runner* runner() const override { return &presentation_.runner(); }
    const Material* material() const override { return &material_; }
    void write(Json& written) const override;
    Outcome act(const Action& action) override;

private:
    Material material_;
    Presentation presentation_;
};

} // namespace catur
