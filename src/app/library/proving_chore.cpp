#include "app/library/proving_chore.hpp"

#include "app/files/contents.hpp"
#include "app/outcome.hpp"

namespace catur {

namespace {

class ProvingChore : public Chore {
public:
    ProvingChore(std::unique_ptr<FileProof> proof, Command command)
        : proof_(std::move(proof)), command_(std::move(command)) {}

    Phrase words() const override { return say("own.proving").with("title", proof_->file().lesson.title); }
    float share() const override { return proof_->share(); }
    bool advance() override { return proof_->advance(); }
    Outcome finish(bool was_cancelled) override { return was_cancelled ? Outcome() : Outcome::running({command_}); }

private:
    std::unique_ptr<FileProof> proof_;
    Command command_;
};

std::vector<std::filesystem::path> files_opened_by(const Command& command, Library& library) {
    std::optional<Material> material;
    std::optional<std::string> name;
    if (const auto* files = command_as<command::OpenFiles>(command))
        return files->paths;
    if (const auto* own = command_as<command::OpenOwnLesson>(command))
        return {own->file};
    if (const auto* edit = command_as<command::EditLesson>(command))
        return {edit->file};
    if (const auto* start = command_as<command::StartLesson>(command))
        name = start->name;
    if (const auto* open = command_as<command::OpenLesson>(command))
        name = open->name;
    if (const auto* present = command_as<command::Present>(command))
        material = present->material;
    if (const auto named = name ? library.material_named(*name) : Phrase())
        material = *named;
    if (material && material->kind == Material::Kind::file)
        return {material->name};
    return {};
}

} // namespace

std::unique_ptr<Chore> proving_chore(const Command& command, Library& library) {
    // Less than a tenth of a second's worth.
    constexpr std::int64_t unnoticed_effort = 300'000;
    for (const std::filesystem::path& path : files_opened_by(command, library)) {
        const std::filesystem::path source = library.own().source_of(path);
        if (std::error_code ignored;
            !std::filesystem::is_regular_file(source, ignored) || kind_of(source) != FileKind::lessons)
            continue;
        auto proof = std::make_unique<FileProof>(
            read_lesson_file(source, library.own().reading_with(library.course())), library.own().proofs());
        while (proof->advance())
            if (proof->effort() > unnoticed_effort)
                return std::make_unique<ProvingChore>(std::move(proof), command);
    }
    return nullptr;
}

} // namespace catur
