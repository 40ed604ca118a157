#include "cli/pupils_command.hpp"

#include "app/library/course.hpp"
#include "app/profiles/class_list.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/lists.hpp"

#include <ostream>

namespace catur {

Exit run_pupils_import(const PupilsRequest& request, Store& store, const Context& context) {
    const auto fail = [&](const Phrase& why) { return context.fail(problem_words({request.file, {0, why}})); };
    const auto bytes = read_file(request.file, ClassTable::most_bytes);
    auto table = bytes ? read_class_table(*bytes) : bytes.error();
    if (!table)
        return fail(table.error());
    table->school_class = tidy_name(request.school_class);
    const std::vector<Profile> pupils = table->pupils();
    if (const Phrase fault = fault_of_class_list(pupils); !fault.empty())
        return fail(fault);
    const int added = request.is_dry_run ? 0 : add_pupils(store, pupils);
    const int had = request.is_dry_run ? 0 : count_of(pupils) - added;
    if (context.json) {
        std::vector<Json> listed;
        for (const Profile& pupil : pupils)
            listed.emplace_back().text("name", pupil.name).text("class", pupil.school_class);
        context.console.out
            << Json().number("added", added).number("already_had", had).objects("pupils", listed).line();
    } else {
        for (const Profile& pupil : pupils)
            context.print(title_with_class(pupil, {}));
        context.print(request.is_dry_run ? say("roll.dry-run")
                                         : say("profile.list-added").with("added", added).with("had", had));
    }
    return store.warnings().empty() ? Exit::done : context.fail(Phrase::sentences(store.warnings()));
}

} // namespace catur
