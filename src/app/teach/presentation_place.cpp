#include "app/teach/presentation_place.hpp"

#include "app/outcome.hpp"

namespace catur {

std::unique_ptr<PresentationPlace> PresentationPlace::reopened(const Json& written, Library& library) {
    const Material material = Material::from(written.object("material"));
    const SharedLesson lesson = library.load(material).lesson;
    return lesson
               ? std::make_unique<PresentationPlace>(material, Presentation(lesson, written.object("presentation")))
               : nullptr;
}

void PresentationPlace::write(Json& written) const {
    written.object("material", material_.written()).object("presentation", presentation_.written());
}

Outcome PresentationPlace::act(const Action& action) {
    return revised_if(presentation_.act(action));
}

} // namespace catur
